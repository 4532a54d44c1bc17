"""Holding an attempt to its time and memory, outside the browser."""
