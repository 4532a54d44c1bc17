"""What makes the plain algorithms fast, without changing their results."""
