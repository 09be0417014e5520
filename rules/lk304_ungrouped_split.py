"""One subject's rows land on both sides of a split.

## What it finds

Several rows belong to one patient, user, device or recording, and the split ignores that. It is
an error if the code groups or counts by the subject's id, makes several rows for each subject,
or passes `groups=` to a splitter that ignores it. A subject's id that is only mentioned makes
it a note. Recommenders are left alone.

## Why it matters

The model learns to recognise subjects, and is scored on subjects that it knows. On new ones it
does much worse.

## Wrong

```python
print(visits.groupby("patient_id").size())
train, test = train_test_split(visits, random_state=0)
```

## Right

```python
splitter = GroupShuffleSplit(n_splits=1, random_state=0)
train_rows, test_rows = next(splitter.split(visits, groups=visits["patient_id"]))
```

## How it is confirmed

The real ids are checked for repeats, and the program runs again with a split by subject.
`confirm` also finds subjects that only the data shows, by an id column or the start of a name;
`--group` names the column.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.core.finding import Level
from leakcheck.lineage.purpose import names_a_rated_item, names_a_subject
from leakcheck.lineage.trace import Fact, Split, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.splits import (
    about_split,
    facts_about,
    is_dealt,
    is_random,
    label_columns,
    scores_of,
    title,
)

INTERVENTION = "group_split"


def check(trace: Trace) -> Iterator[Mistake]:
    is_recommender = any(map(names_a_rated_item, trace.column_names))
    subjects = set(filter(names_a_subject, trace.column_names))
    for split in trace.splits:
        if split.by_group or split.by_time or "per-subject" in split.data.facts:
            continue
        is_k_fold = split.repeated and split.shuffled is not None
        if not (is_random(split) or is_k_fold or is_dealt(split)):
            continue
        labels = label_columns(trace, split)
        facts = facts_about(trace, split, "grouped", "per-subject")
        facts = [fact for fact in facts if fact.column not in labels]
        fact = next(iter([fact for fact in facts if fact.counted] or facts), None)
        mentioned = (split.data.layout.dropped | subjects) - labels
        column = (
            fact.column if fact else min(filter(names_a_subject, mentioned), key=str, default=None)
        )
        if (fact.kind != "grouped" if fact else not column) or (
            is_recommender and not split.ignores_groups
        ):
            continue
        reason = fact.evidence if fact else f"`{column}` may repeat"
        yield _mistake(trace, split, "error" if fact else "note", fact, reason, column=column)


def suspects(trace: Trace) -> Iterator[Mistake]:
    for split in trace.splits:
        is_by_row = not (split.by_group or split.by_time or split.how in ("files", "search"))
        if is_by_row and (is_random(split) or split.repeated) and scores_of(trace, split):
            yield _mistake(trace, split, "error", None, "the data has several rows for each")


def _mistake(
    trace: Trace, split: Split, level: Level, fact: Fact | None, reason: str, **fields: object
) -> Mistake:
    return about_split(
        trace,
        split,
        level,
        fact,
        message=f"{title(split)} can put one subject's rows on both sides: {reason}",
        label="splits by row",
        help="split by subject, with `GroupKFold` or `GroupShuffleSplit` and `groups=`",
        **fields,
    )
