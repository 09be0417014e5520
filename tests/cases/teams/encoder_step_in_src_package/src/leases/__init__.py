"""Lease pricing."""
