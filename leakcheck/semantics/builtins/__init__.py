"""The built-ins and the standard library."""
