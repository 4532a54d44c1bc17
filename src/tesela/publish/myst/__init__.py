"""Reads the pages, and has Jupyter Book turn them into a site or into notebooks."""
