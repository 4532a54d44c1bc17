"""From a lesson to its notebook."""
