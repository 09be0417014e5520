"""The reports of `leakcheck trace`."""
