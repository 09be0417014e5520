"""The stages that a mistake spans, and the files that carry it from one to the next."""

from __future__ import annotations

from collections import defaultdict

from leakcheck.core.stages import Evidence
from leakcheck.lineage.files import Read
from leakcheck.lineage.trace import Event, Trace
from leakcheck.queries import remembered
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

MAX_SHOWN = 3


def evidence_on_files(trace: Trace) -> list[tuple[str, Evidence]]:
    """What a program shows about the columns of the files that it reads."""
    paths = {read.rows.whole: read.path for read in trace.reads if read.rows}
    return [
        (paths[origin], Evidence(f.kind, f.evidence, f.column, f.counted, f.site.location))
        for f in trace.facts
        if f.rows and f.column and len(f.rows.origins) == 1 and not f.context.root
        for origin in f.rows.origins & paths.keys()
    ]


def _events(mistake: Mistake) -> list[Event]:
    """A split between two files happens in no program."""
    split = mistake.split if mistake.split and mistake.split.how != "files" else None
    events = (mistake.cause, split, mistake.fit, mistake.choice, mistake.fact, *mistake.scores)
    return [event for event in events if event]


def stages_of(mistake: Mistake) -> list[int]:
    """The places in `Trace.stages` of the programs that hold its events."""
    return sorted({event.context.stage for event in _events(mistake)})


@remembered
def _linked_reads(trace: Trace) -> dict[int, list[Read]]:
    found = defaultdict(list)
    for read in trace.reads:
        if read.write:
            found[read.context.stage].append(read)
    return found


def crossings(trace: Trace, mistake: Mistake) -> list[tuple[Site, str]]:
    """Where the files are written and read that lead from its first stage to its last."""
    stages = stages_of(mistake)
    way: list[Read] = []
    stage = stages[-1]
    while stage > stages[0]:
        reads = [r for r in _linked_reads(trace)[stage] if _origin(r) >= stages[0]]
        if not reads:
            break
        way.insert(0, max(reads, key=lambda read: _bearing(read, mistake, stages)))
        stage = _origin(way[0])
    told = []
    for read in way if len(way) <= MAX_SHOWN else (way[0], way[-1]):
        assert read.write, "only linked reads are on the way"
        name = read.write.path.rpartition("/")[2]
        told += [
            (read.write.site, f"`{name}` is written here"),
            (read.site, f"`{name}` is read here"),
        ]
    return told


def _origin(read: Read) -> int:
    return (read.write or read).context.stage


def _bearing(read: Read, mistake: Mistake, stages: list[int]) -> tuple[bool, ...]:
    """Highest for the file that most likely carries the mistake."""
    events = [event for event in _events(mistake) if event.context.stage == read.context.stage]
    return (
        bool(read.write and mistake.cause in read.write.provenance),
        any(read.order < event.order for event in events),
        _origin(read) in stages,
        all(read.order < event.order for event in events),
    )
