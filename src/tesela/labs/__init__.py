"""The Python side of the widgets, which `runtime` draws.

Beside it stand the examples that a lesson imports, to export data for its widget.
"""
