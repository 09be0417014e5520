import argparse

import numpy as np
from commands import train


def main():
    parser = argparse.ArgumentParser()
    parser.add_subparsers().add_parser("train").set_defaults(run=train)
    arguments = parser.parse_args()
    np.random.seed(7)
    arguments.run(arguments)


if __name__ == "__main__":
    main()
