"""Names from libraries that have no table, by the names that the field agrees on."""

from leakcheck.libraries.api import Library, api, estimators
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library("*")

NAMES = {
    **estimators("classifier", "*Classifier"),
    **estimators("regressor", "*Regressor"),
    **estimators("transformer", "*Scaler", rescales=True),
    **estimators("transformer", "*Imputer"),
    **api(
        "seed",
        "seed_everything set_seed set_seeds seed_all set_all_seeds set_global_seed set_random_seed "
        "setup_seed fix_seed fix_seeds fix_random_seed init_seed init_seeds set_determinism",
        "seed",
        covers=GENERATORS,
        seeded=True,
    ),
}
