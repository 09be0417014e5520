import numpy as np
import report
from tuning import tune


def main():
    report.write(tune(np.load("data/spices.npy"), np.load("data/adulterated.npy")))


if __name__ == "__main__":
    main()
