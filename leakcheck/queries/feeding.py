"""What happens to held-out rows on their way from a data set to the model."""

from __future__ import annotations

from collections import defaultdict

from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Distortion, Score, Trace
from leakcheck.queries.coverage import readings, standing_of


def distorted_scores(trace: Trace, how: str) -> dict[Distortion, list[Score]]:
    """The held-out scores that each distortion of one kind reaches on every path."""
    found = defaultdict(list)
    for reading in readings(trace) if trace.distortions else ():
        scores = [score for score in reading.scores if standing_of(trace, score) == "held-out"]
        causes = {score: _causes(score, how) for score in scores}
        # Where the code picks by a key that is not known, the analysis tries the wrong ones too.
        sound = [score for score in scores if not causes[score]]
        for score in scores:
            if causes[score] and all(other.can_precede(score) for other in sound):
                found[causes[score][-1]].append(score)
    return found


def _causes(score: Score, how: str) -> list[Distortion]:
    rows = score.features.rows
    return [
        cause
        for cause in among(score.features.full_provenance, Distortion)
        if cause.how == how and not cause.is_undone and cause.can_precede(score)
        if not (cause.rows and rows and cause.rows.is_apart(rows))
    ]
