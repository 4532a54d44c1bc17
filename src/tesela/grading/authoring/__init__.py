"""Authoring an exercise: what is made from its marked solution."""
