"""The site: its build, theme, front page, search and server."""
