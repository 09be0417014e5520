"""Scores, the choices that they drive, and their way out of the program."""
