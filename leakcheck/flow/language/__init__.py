"""Python itself: statements, scopes, calls, classes and collections."""
