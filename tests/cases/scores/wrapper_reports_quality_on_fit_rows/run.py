import logging

import joblib
import pandas as pd
from estimator import DemandModel


def main():
    stalls = pd.read_csv("data/stalls.csv")
    model = DemandModel().fit(stalls.drop(columns="takings"), stalls["takings"])
    logging.info("expected R2 %.2f", model.quality)
    joblib.dump(model, "out/stalls.joblib")


if __name__ == "__main__":
    main()
