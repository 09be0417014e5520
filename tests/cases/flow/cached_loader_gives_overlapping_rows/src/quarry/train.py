from sklearn.ensemble import RandomForestRegressor

import quarry.data as data


def main():
    model = RandomForestRegressor(random_state=1).fit(*data.everything())
    print(model.score(*data.held_out()))  # expect: LK202


if __name__ == "__main__":
    main()
