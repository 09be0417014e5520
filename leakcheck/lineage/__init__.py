"""Rows, events and the Trace: what a program does with its data, as plain data."""
