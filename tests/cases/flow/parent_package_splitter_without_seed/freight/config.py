FOLDS = 5
SEED = None
