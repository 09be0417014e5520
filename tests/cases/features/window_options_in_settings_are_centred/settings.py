WINDOW = {"window": 5, "center": True, "min_periods": 1}
CUTOFF = "2022-09-01"
