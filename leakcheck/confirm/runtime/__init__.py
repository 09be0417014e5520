"""The half of the harness that runs inside the user's interpreter.

leakcheck need not be installed there, so these modules import only one another (relatively), the
standard library of Python 3.10, NumPy, and libraries that the program has itself imported.
"""
