"""A project's files: which there are, how they import each other, and which matter."""
