"""Checking an attempt: running a learner's code, and judging what it gives."""
