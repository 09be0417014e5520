"""Estimators and splitters: fits, predictions, scores and choices."""
