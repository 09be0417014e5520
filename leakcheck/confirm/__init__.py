"""`leakcheck confirm`: runs a program with one mistake undone, and measures the difference."""
