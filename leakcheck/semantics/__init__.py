"""What tables, estimators, splits and files do, for the interpreter of Python."""
