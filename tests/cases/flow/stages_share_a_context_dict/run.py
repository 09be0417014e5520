import stages

ORDER = ("load", "reshape", "divide", "assess")


def main():
    state = {"path": "data/paints.csv"}
    for name in ORDER:
        getattr(stages, name)(state)


if __name__ == "__main__":
    main()
