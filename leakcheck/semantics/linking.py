"""What can only be told once a run has ended: which rows were held out from which fit."""

from __future__ import annotations

from leakcheck.lineage.events import Loop
from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Choice, Fit, Prediction, Score, Split
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import restored


def link(run: Run) -> None:
    trace, linker = run.trace, _Linker(run)
    for rows, values in run.tables.holders.items():
        trace.holders[rows] = [data.recorded() for data in dict.fromkeys(values)]
    for prediction in trace.predictions:
        prediction.split = linker.between(prediction.fit, prediction.features, None)
    for score in trace.scores:
        if score.prediction in run.models.trained_on:
            score.how = "loss"
        score.split = linker.between(score.fit, score.features, score.labels)
        score.in_folds = bool(score.fit and score.split and score.split.folds_over(score.fit))
    for score in trace.scores:
        score.sweeps = _sweeps(score)
    if not trace.fits:
        linker.pair_named_parts()
    ends = {(choice.scores, choice.is_lowest) for choice in trace.choices}
    trace.choices = [
        choice
        for choice in trace.choices
        if (choice in run.models.contests or _has_rivals(choice))
        and not _only_describes(choice, ends)
    ]
    contested = {score for choice in trace.choices for score in choice.scores}
    trace.sign_slips = [s for s in trace.sign_slips if s.how != "minimum" or s.score in contested]


class _Linker:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.known = set(run.trace.splits)
        self.between_files: dict[frozenset[Origin], Split] = {}
        self.hand_made: dict[tuple[Pick, Pick, Rows | None], Split] = {}
        self.found: dict[tuple[int, int], Split | None] = {}

    def between(self, fit: Fit | None, features: Table, labels: Table | None) -> Split | None:
        if fit is None:
            return None
        split = self._dividing(fit.features, features)
        if fit.labels is None or labels is None or (split and split.labels):
            return self._register(split, fit.features, features)
        of_labels = self._dividing(fit.labels, labels)
        if split is None and of_labels and of_labels.how != "files":
            return self._register(of_labels, fit.labels, labels)
        if split and of_labels and of_labels.how != "files":
            split.labels = _as_split(fit.labels, split) if of_labels is split else of_labels.data
        return self._register(split, fit.features, features)

    def _register(self, split: Split | None, train: Table, held: Table) -> Split | None:
        if split is not None and split not in self.known:
            self.known.add(split)
            split.train, split.held = train.rows, held.rows
            self.run.trace.splits.append(split)
        return split

    def _dividing(self, train: Table, held: Table) -> Split | None:
        if train.rows is None or held.rows is None:
            return None
        key = (id(train.rows), id(held.rows))  # Equal rows may come from two splits.
        if key not in self.found:
            self.found[key] = self._find(train, train.rows, held.rows)
        return self.found[key]

    def _find(self, data: Table, train: Rows, held: Rows) -> Split | None:
        if not train.is_apart(held):
            return None
        picks = train.dividing(held)
        return self._of_picks(*picks) if picks else self._of_files(data, train, held)

    def _of_picks(self, train: Pick, held: Pick) -> Split | None:
        if train.loop and held.loop and train.loop is not held.loop and train.values is None:
            return None  # Two loops over batches, not the sides of one fold.
        splits = [pick.split for pick in (train, held) if isinstance(pick.split, Split)]
        if not splits:
            return None
        is_library = splits[0].how in ("function", "splitter", "cross-validation", "search")
        split = splits[0]
        if not is_library:
            first = min(splits, key=lambda split: split.order)
            split = self.hand_made.setdefault((train, held, first.data.rows), first)
        if not is_library and any(held.loop in cut.context.loops for cut in splits):
            split.repeated = True
        if split.repeated and held.loop and held.loop.split is None:
            held.loop.over, held.loop.split = "folds", split
        if not is_library and not split.cuts:
            split.cuts = [
                (site, held in new) for site, new in self.run.tables.cuts if {train, held} & new
            ]
        return split

    def _of_files(self, data: Table, train: Rows, held: Rows) -> Split | None:
        origins = frozenset(train.origins | held.origins)
        if origins not in self.between_files:
            sites = [o.site for o in sorted(held.origins, key=lambda o: o.serial) if o.site]
            if not any(origin.purpose for origin in origins) and not sites:
                return None
            stamp = self.run.stamp(sites[0] if sites else self.run.trace.predictions[0].site)
            split = Split(**stamp, how="files", name="files", data=data, shuffled=None)
            self.between_files[origins] = split
        return self.between_files[origins]

    def pair_named_parts(self) -> None:
        """With no model to show it, hand-made parts are a split if they are named as one."""
        names, holders = self.run.trace.names, self.run.trace.holders
        purposes = {rows: purpose_of(held[0]) for rows, held in names.items() if rows in holders}
        trains = [rows for rows, purpose in purposes.items() if purpose == "train"]
        for held in (
            rows for rows, purpose in purposes.items() if purpose in ("test", "validation")
        ):
            for train in trains[:50]:
                if train.dividing(held):
                    parts = holders[train][0], holders[held][0]
                    self._register(self._dividing(*parts), *parts)


def _as_split(labels: Table | None, split: Split) -> Table | None:
    """A fit's labels, with only what was known of them before the split."""
    if labels is None:
        return None
    facts = {kind: fact for kind, fact in labels.facts.items() if fact.order < split.order}
    return restored(labels).but(facts=facts).recorded()


def _only_describes(choice: Choice, ends: set[tuple[tuple[Score, ...], bool]]) -> bool:
    """Whether a maximum is put to no use, or is shown as one end of a range around a mean."""
    is_range = (choice.scores, not choice.is_lowest) in ends and choice.scores[0].averaged
    return choice.how == "extreme" and (
        not choice.is_used or bool(is_range and not choice.scores[0].in_folds)
    )


def _has_rivals(choice: Choice) -> bool:
    """Whether there was anything to choose between: the best fold of one model is no choice."""
    if choice.how not in ("extreme", "comparison"):
        return True
    scores = [score for score in choice.scores if score.how not in ("loss", "best")]
    if any(score.prediction and score.prediction.is_staged for score in scores):
        return True
    if any(score.how in ("monitor", "search") or score.sweeps for score in scores):
        return True
    folds = {s.split for s in scores if s.how in ("metric", "method") and s.in_folds}
    rows = scores[-1].features.rows if scores else None
    rivals = [
        s
        for s in scores
        if s.in_folds or (rows and s.features.rows and rows.overlaps(s.features.rows))
    ]
    fits = [score.fit for score in rivals if score.fit]
    models = {fit.model for fit in fits if fit.can_precede(fits[-1])}
    return len(models) > 1 and not (folds and len({model.site for model in models}) == 1)


def _sweeps(score: Score) -> tuple[Loop, ...]:
    prediction: Prediction | None = score.prediction
    changing = set(score.swept_by).union(score.fit.context.loops if score.fit else ())
    changing.update(
        m
        for m in (prediction.features.full_provenance if prediction else ())
        if isinstance(m, Loop)
    )
    return tuple(loop for loop in score.context.loops if loop.over == "values" and loop in changing)
