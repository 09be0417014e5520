MODEL = {"n_estimators": 300, "class_weight": "balanced", "random_state": 9}
SPLIT = {"test_size": 0.2, "random_state": 9}
