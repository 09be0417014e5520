"""Tables and arrays: which rows and columns an operation gives, and what it learns."""
