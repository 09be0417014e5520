"""The ways to undo a mistake. Any of them can act together in one pass.

They impose the held-out rows (`folds`, `loaders`), limit a learner to some rows (`steps`,
`reusing`, `resampling`, `models`), hide something (`hiding`), or score again (`choices`,
`rescoring`).
"""

from __future__ import annotations

from collections.abc import Callable

from ..plan import Undo
from ..watch import Watch
from . import choices, folds, hiding, loaders, models, resampling, rescoring, reusing, steps

Operator = Callable[[Watch, int, Undo], None]


def _by_name(*operators: Operator) -> dict[str, Operator]:
    return {operator.__name__: operator for operator in operators}


INSIDE = _by_name(resampling.resample_at_fit, rescoring.improve_predictions)
"""They act on the rows that a split has already divided."""
OUTSIDE = _by_name(
    resampling.resample_at_split,
    models.rebuild_model,
    models.predict_unseen,
    models.reseed_estimator,
    reusing.reuse_training_fit,
    reusing.transform_alike,
    hiding.blank_column,
    hiding.hide_labels,
    hiding.hide_future,
    loaders.keep_last_batch,
    loaders.drop_augmentation,
    rescoring.score_raw_predictions,
    rescoring.swap_arguments,
    rescoring.use_class_scores,
    choices.choose_on_half,
    steps.refit_step,
    steps.limit_search,
)
"""They change the calls that the splits and the scores then see. Later ones stand outside."""
PREPARATIONS = (folds.prepare, loaders.prepare, steps.prepare, choices.prepare)
