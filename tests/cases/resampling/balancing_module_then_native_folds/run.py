import numpy as np
from balance import even_out
from folds import fold_scores


def main():
    rows = even_out(np.load("data/wafers.npy"), np.load("data/faulty.npy"), 7)
    scores = list(fold_scores(*rows, seed=7))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
