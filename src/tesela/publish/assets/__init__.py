"""What the pages share: scripts, styles, Python for the browser, and data."""
