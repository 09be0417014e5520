"""The abstract interpreter: it runs a program on descriptions of its data, and yields a Trace."""
