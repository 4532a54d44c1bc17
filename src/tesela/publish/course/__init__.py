"""What a course is: its folder, contents, settings and address."""
