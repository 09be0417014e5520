from sklearn.metrics import accuracy_score, average_precision_score, precision_score


def summarise(guesses, truth):
    return {
        "accuracy": accuracy_score(guesses, truth),
        "precision": precision_score(guesses, truth),  # expect: LK405
        "ranking": average_precision_score(truth, guesses),  # expect: LK404
    }
