"""Locations, findings, edits and errors: the plain data that every layer shares."""
