"""What can only be told once a run has ended: which rows were held out from which fit."""

from __future__ import annotations

from collections import defaultdict
from itertools import product

from leakcheck.lineage.events import Context
from leakcheck.lineage.provenance import among
from leakcheck.lineage.purpose import Purpose, purpose_of
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.table import Column, Table
from leakcheck.lineage.trace import Fit, Model, Prediction, Score, Split, Step
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import contests, tallies
from leakcheck.semantics.values import restored


def link(run: Run) -> None:
    trace, linker = run.trace, _Linker(run)
    run.context = Context(stage=run.context.stage)
    for rows, values in run.tables.holders.items():
        trace.holders[rows] = [data.recorded() for data in dict.fromkeys(values)]
    tallies.complete(run)
    _find_fits(run)
    for prediction in trace.predictions:
        prediction.split = linker.between(prediction.fit, prediction.features, None)
    for score in trace.scores:
        if _is_learned_from(run, score):
            score.how = "loss"
        score.split = linker.between(score.fit, score.features, score.labels)
        score.features = _all_batches(run, score)
        score.in_folds = bool(score.fit and score.split and score.split.folds_over(score.fit))
    # What is scored with a model from another run is left to that run, as a saved part is.
    loaded = [score.features for score in trace.scores if score.prediction and not score.fit]
    trace.exported += loaded
    by_hand = (gap.score.features.rows for gap in trace.gaps if gap.score)
    linker.pair_named_parts({*(table.rows for table in loaded), *by_hand} - {None})
    if not trace.fits:
        linker.pair_saved_files()
        linker.pair_saved_ends()
    contests.settle(run)
    contested = {score for choice in trace.choices for score in choice.scores}
    trace.sign_slips = [s for s in trace.sign_slips if s.how != "minimum" or s.score in contested]


def _find_fits(run: Run) -> None:
    """Find what trained a network that had no fit of its own when it predicted."""
    trace, layers = run.trace, run.models.layers
    fits: dict[Model, list[Fit]] = defaultdict(list)
    for fit in trace.fits:
        fits[fit.model].append(fit)
    for made in trace.predictions:
        if made.fit:
            continue
        # A loop may score first and train afterwards.
        turns = {loop for loop in made.context.loops if loop.order > made.model.order}
        later = [fit for fit in fits[made.model] if turns.intersection(fit.context.loops)]
        wholes = [whole for whole, parts in layers.items() if made.model in parts]
        related = [fit for model in (*wholes, *layers.get(made.model, ())) for fit in fits[model]]
        related += filter(None, (fed.fit for fed in among(made.features.provenance, Prediction)))
        earlier = sorted((f for f in related if f.order < made.order), key=lambda f: -f.order)
        found = later if fits[made.model] else earlier
        made.fit = next((fit for fit in found if fit.can_precede(made)), None)
    for score in trace.scores:
        if score.prediction and not score.fit:
            score.fit = score.prediction.fit


def _all_batches(run: Run, score: Score) -> Table:
    """A loop that scores a finished model slice by slice scores all the held-out rows."""
    rows, fit = score.features.rows, score.fit
    if not (rows and fit and fit.features.rows and score.split):
        return score.features
    batches = {
        pick
        for pick in rows.picks
        if pick.split and pick.split is not score.split and pick.split.order > fit.order
        for loop in pick.split.context.loops
        if loop not in fit.context.loops and not run.loops[loop].unrolled
    }
    if batches and rows.without(batches).is_apart(fit.features.rows):
        return restored(score.features).but(rows=rows.without(batches)).recorded()
    return score.features


def _is_learned_from(run: Run, score: Score) -> bool:
    """One pass over a whole graph gives both the loss and the scores of the other nodes."""
    if score.prediction not in run.models.trained_on:
        return False
    learned, scored = run.models.trained_on[score.prediction], score.features.rows
    return not (learned and scored and learned.dividing(scored))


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
            sites += [made.site for made in self.run.trace.predictions[:1]]
            stamp = self.run.stamp(sites[0] if sites else self.run.site(self.run.statement))
            split = Split(**stamp, how="files", name="files", data=data, shuffled=None)
            self.between_files[origins] = split
        return self.between_files[origins]

    def pair_named_parts(self, loaded: set[Rows | None]) -> None:
        """Hand-made parts are a split if they are named as one, and saved or used by no model."""
        names, holders = self.run.trace.names, self.run.trace.holders
        trace = self.run.trace
        left = (
            {*(table.rows for table in trace.exported), *loaded} if trace.fits else holders.keys()
        )
        purposes = {
            rows: next(filter(None, map(purpose_of, names[rows][:2])), None)
            for rows in names
            if rows in holders and (loaded or rows in left)
        }
        trains = [rows for rows, purpose in purposes.items() if purpose == "train"]
        for held in (
            rows for rows, purpose in purposes.items() if purpose in ("test", "validation")
        ):
            for train in trains[:50] if held in left else ():
                if (train in left or held in loaded) and train.dividing(held):
                    parts = holders[train][0], holders[held][0]
                    self._register(self._dividing(*parts), *parts)

    def pair_saved_ends(self) -> None:
        """Shuffled rows that are cut in two and saved are a split, whatever their names."""
        ends: dict[Pick, Table] = {}
        for table in self.run.trace.exported:
            for pick in table.rows.common_picks if table.rows else ():
                if isinstance(pick.split, Split) and pick.split.how == "slice" and pick.split.draws:
                    ends.setdefault(pick, table)
        for pick, train in ends.items():
            if pick.low is None and not pick.loop and (held := ends.get(pick.opposite())):
                self._register(self._dividing(train, held), train, held)

    def pair_saved_files(self) -> None:
        """A training file and a test file are a split if both are saved with their labels."""
        saved: dict[Purpose | None, list[Table]] = defaultdict(list)
        for table in self.run.trace.exported:
            if table.rows and len(table.rows.origins) == 1:
                saved[table.rows.origins.pop().purpose].append(table)
        for train, held in product(saved["train"][:10], saved["test"][:10]):
            if _plain_columns(train) & _plain_columns(held):
                for step in among(train.full_provenance, Step)[-1:]:
                    self.run.context = Context(root=step.context.root, stage=step.context.stage)
                self._register(self._dividing(train, held), train, held)


def _plain_columns(table: Table) -> set[str]:
    """The columns that were picked out by name and left as they are, other than identifiers."""
    columns = table.columns or {table.column: Column(table.provenance)}
    plain = (name for name, c in columns.items() if not c.provenance and not c.made_at)
    return {name for name in plain if isinstance(name, str) and not name.lower().endswith("id")}


def _as_split(labels: Table | None, split: Split) -> Table | None:
    """A fit's labels, with only what was known of them before the split."""
    if labels is None:
        return None
    facts = {kind: fact for kind, fact in labels.facts.items() if fact.order < split.order}
    return restored(labels).but(facts=facts).recorded()
