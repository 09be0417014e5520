import logging
import random

import numpy as np


def fix_seeds(seed=0):
    random.seed(seed)
    np.random.seed(seed)


def quiet():
    logging.getLogger().setLevel(logging.ERROR)
