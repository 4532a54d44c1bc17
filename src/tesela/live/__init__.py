"""Runs a lesson's cells in the page, each after the earlier ones that it needs."""
