"""Paths, and the files through which values pass within a program and to the next."""
