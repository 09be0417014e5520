"""Whether a split in row order, or one that ignores the classes, does any harm to these rows."""

from __future__ import annotations

import numpy as np

from ..plan import Audit, Undo
from ..run import CannotMeasure
from ..snapshots import FEW_CELLS
from ..splits import Division
from ..tables import Array, codes, numbers
from .rows import Innocent

_CLEAR_Z = 3.5
"""So many standard errors are no chance, even among some tens of columns."""
_TELLING_VARIATION = 0.1


def judge_order(division: Division, times: dict[str, Array], undo: Undo) -> Audit:
    is_in_time_order = any((np.diff(each) >= 0).all() for way, each in times.items() if "`" in way)
    if is_in_time_order and undo["evidence"] != "code":
        raise Innocent("the rows are in time order, and such rows should not be shuffled")
    if not _parts_differ(division):
        raise Innocent("the held-out rows are like the others, so their order does no harm")
    return Audit()


def _parts_differ(division: Division) -> bool:
    """Whether the labels or the features of some held-out part are unlike a random sample's."""
    columns = list(numbers(division.tables[0], FEW_CELLS)[1].T[:20])
    if (classes := division.classes) is not None:
        columns += [classes == label for label in np.unique(classes)]
    elif division.labels is not None:
        columns.append(division.label_values)
    ranks = np.column_stack([codes(values.astype(float)) for values in columns])
    # A counter among the columns follows the order whatever the rows are like.
    is_counter = (np.diff(np.column_stack(columns), axis=0) == 1).mean(axis=0) > 0.9
    ranks, total = ranks[:, (ranks.std(axis=0) > 0) & ~is_counter], len(ranks)
    for _, held in division.folds:
        error = ranks.std(axis=0) * np.sqrt((1 - len(held) / total) / len(held))
        if (np.abs(ranks[held].mean(axis=0) - ranks.mean(axis=0)) > _CLEAR_Z * error).any():
            return True
    return False


def judge_classes(division: Division, imbalance: float) -> Audit:
    if division.labels is None:
        raise CannotMeasure("the labels could not be found among the rows of the split")
    if (classes := division.classes) is None:
        raise Innocent("the labels are not classes")
    sizes, total = np.bincount(classes), len(classes)
    share, held = sizes.min() / total, len(division.folds[0][1])
    if sizes.min() > sizes.max() * imbalance + 1e-9:
        raise Innocent(f"the classes are balanced: the smallest holds {share:.0%} of the rows")
    variation = np.sqrt((1 - share) / (share * held) * (total - held) / (total - 1))
    remark = (
        f"the smallest class holds {share:.1%} of the rows, "
        f"and its held-out count varies by {variation:.0%} from seed to seed"
    )
    is_telling = variation >= _TELLING_VARIATION
    return Audit(remark=remark) if is_telling else Audit(verdict="negligible", remark=remark)
