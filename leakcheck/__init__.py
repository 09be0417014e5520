"""Find cross-validation leakage and evaluation mistakes in Python code."""
