"""One module for each widget, with the `view` that draws it."""
