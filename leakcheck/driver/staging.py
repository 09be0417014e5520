"""Which programs of a project lead to which through files, and so are analysed together.

Each program is first analysed alone, which shows the paths that it reads and writes. A program
whose files no other reads is then analysed again, after all the programs that lead to it. None of
this depends on which files were asked for, so a file has the same findings alone as with all.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter

from leakcheck.core.stages import Evidence, Link, Plan, Stage
from leakcheck.driver.engine import Outcome
from leakcheck.project.addresses import distance, file_name, places
from leakcheck.project.mentions import Index, Mentions, reached
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant
from leakcheck.project.workflows import scheduled

MAX_WRITERS = 4
"""A file that more programs write is not followed."""
_SEVERAL_COLUMNS = 3
_RESTS_ON_EVIDENCE = ("LK302", "LK304")


class Stages:
    """`known` has the programs that were analysed alone, and `analyse` does that for any other."""

    def __init__(
        self,
        project: Project,
        known: Mapping[str, Outcome],
        analyse: Callable[[str], Outcome],
        is_checked: Callable[[str], bool],
    ) -> None:
        self._project, self._root = project, str(project.root)
        self._known, self._is_checked = known, is_checked
        self._admitted = cache(self._is_stage)
        self.mentions = Mentions(project)
        self.alone = cache(lambda program: known.get(program) or analyse(program))
        self._writes_of = cache(self._find_writes)
        self._reads_of = cache(self._find_reads)
        self._witnesses_of = cache(self._find_witnesses)
        self._links = cache(self._find_links)
        self._readers = cache(self._find_readers)
        self._evidence = cache(self._find_evidence)

    def last_after(self, programs: Collection[str]) -> list[str]:
        """The programs that these lead to, and that lead no further. They may be among them."""
        return sorted(p for p in reached(programs, self._readers) if not self._readers(p))

    def plans(self, program: str) -> list[Plan]:
        """One for each writer of a file that has several. None if it stands alone."""
        before = reached([program], self._writers)
        if before == {program} and not self._evidence(program, self._rests_on_evidence(program)):
            return []
        if not relevant(self._project, [program]) and not relevant(self._project, before):
            return []
        count = max((len(links) for p in before for links in self._links(p)), default=1)
        return list(dict.fromkeys(self._plan(program, number) for number in range(count)))

    def _plan(self, program: str, number: int) -> Plan:
        def links(reader: str) -> Iterator[Link]:
            return (rivals[number % len(rivals)] for rivals in self._links(reader))

        def writers(reader: str) -> list[str]:
            return [link.writer for link in links(reader)]

        before = reached([program], writers)
        is_wanted = any(map(self._rests_on_evidence, before))
        order = _in_order({reader: writers(reader) for reader in sorted(before)})
        return tuple(Stage(p, tuple(links(p)), self._evidence(p, is_wanted)) for p in order)

    def _rests_on_evidence(self, program: str) -> bool:
        return any(f.code in _RESTS_ON_EVIDENCE for f, _ in self.alone(program).findings)

    def _writers(self, reader: str) -> set[str]:
        return {link.writer for rivals in self._links(reader) for link in rivals}

    def _using(
        self, name: str, paths: Callable[[Outcome], Iterable[str]], may: Callable[[str], bool]
    ) -> list[tuple[str, str]]:
        """Each program that has a file of this name among its `paths`, with that path.

        Its text must allow that too, even where it is known, or a file alone would not find it.
        """
        known = [
            program
            for program in self._known_by_name.get(name, ())
            if any(_is(path, name) for path in paths(self.alone(program)))
            if self.mentions.may_name(program, name)
        ]
        programs = {*known, *(self._others.naming(name) - self._known.keys())}
        admitted = sorted(p for p in programs if may(p) and self._admitted(p))
        return [(p, path) for p in admitted for path in paths(self.alone(p)) if _is(path, name)]

    @cached_property
    def _known_by_name(self) -> dict[str, set[str]]:
        programs = defaultdict(set)
        for program, outcome in self._known.items():
            for path in (*outcome.reads, *outcome.writes, *_described(outcome)):
                programs[file_name(path)].add(program)
        return programs

    @cached_property
    def _others(self) -> Index:
        return self.mentions.among(self._project.files - self._known.keys())

    def _is_stage(self, program: str) -> bool:
        """What the project's tests write and read is no part of its pipeline."""
        in_project = program.removeprefix(self._root).split(os.sep)
        return "tests" not in in_project and self._is_checked(program)

    def _find_writes(self, name: str) -> list[tuple[str, str]]:
        return self._using(name, lambda o: o.writes, lambda p: self.mentions.may_write(p, name))

    def _find_reads(self, name: str) -> list[tuple[str, str]]:
        return self._using(name, lambda outcome: outcome.reads, self.mentions.may_read)

    def _find_witnesses(self, name: str) -> list[tuple[str, str]]:
        return self._using(name, _described, self.mentions.may_read)

    def _is_read(self, reader: str, path: str) -> bool:
        """What a function that nothing calls would read counts only if no file may call it."""
        mentions = self.mentions
        if not self.alone(reader).reads[path] and mentions.is_imported(reader):
            return False
        return mentions.may_name(reader, file_name(path)) and mentions.may_read(reader)

    def _find_links(self, reader: str) -> list[list[Link]]:
        """For each file that a program reads from others, those that may have written it last."""
        if not self._admitted(reader):
            return []
        found = (self._last_writes(reader, path) for path in self.alone(reader).reads)
        return [
            links
            for links in found
            if len(links) <= MAX_WRITERS
            and any(self.alone(link.writer).writes[link.written] for link in links)
        ]

    def _last_writes(self, reader: str, read: str) -> list[Link]:
        name = file_name(read)
        if not self._writes_of(name) or not self._is_read(reader, read):
            return []
        by_distance: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for writer, written in self._writes_of(name):
            steps = distance(read, reader, written, writer, self._root)
            if steps is not None and writer != reader and not self._are_strangers(reader, writer):
                by_distance[steps][writer].append(written)
        nearest = by_distance[min(by_distance, default=0)]
        if any(len(paths) > 1 for paths in nearest.values()):
            return []
        links = [Link(read, writer, written) for writer, (written,) in nearest.items()]
        if len(links) > 1:
            links = [link for link in links if link.writer in self._scheduled] or links
        # A program that reads a file and writes it back comes after the one that made it.
        rewrites = [link for link in links if link.written in self.alone(link.writer).reads]
        if read in self.alone(reader).writes:
            return [link for link in links if link not in rewrites]
        return rewrites or links

    def _are_strangers(self, reader: str, writer: str) -> bool:
        """Programs that each name several columns, and none in common, work on other tables."""
        mine, theirs = self.alone(reader).columns, self.alone(writer).columns
        is_telling = min(len(mine), len(theirs)) >= _SEVERAL_COLUMNS
        return is_telling and set(mine).isdisjoint(theirs) and writer not in self._scheduled

    def _find_readers(self, writer: str) -> set[str]:
        names = {file_name(path) for path in self.alone(writer).writes}
        possible = {reader for name in names for reader, _ in self._reads_of(name)}
        return {reader for reader in possible if writer in self._writers(reader)}

    def _find_evidence(self, program: str, is_wanted: bool) -> tuple[tuple[str, Evidence], ...]:
        """What other programs show about the files that this one reads."""
        if not is_wanted:
            return ()
        own = {(path, e.kind, e.column, e.counted) for path, e in self.alone(program).evidence}
        found: dict[tuple[str, str, str, bool], tuple[str, Evidence]] = {}
        for read in self.alone(program).reads:
            meant = places(read, program, self._root).keys()
            for other, path in self._witnesses_of(file_name(read)):
                if other == program or meant.isdisjoint(places(path, other, self._root)):
                    continue
                for shown in (shown for at, shown in self.alone(other).evidence if at == path):
                    if (key := (read, shown.kind, shown.column, shown.counted)) not in own:
                        found.setdefault(key, (read, shown))
        return tuple(found.values())

    @cached_property
    def _scheduled(self) -> set[str]:
        return scheduled(self._project)


def _described(outcome: Outcome) -> list[str]:
    return list(dict.fromkeys(path for path, _ in outcome.evidence))


def _is(path: str, name: str) -> bool:
    return file_name(path) == name


def _in_order(writers: dict[str, list[str]]) -> list[str]:
    """Each program after its writers. Where they form a circle, one of its links is left out."""
    while True:
        try:
            return list(TopologicalSorter(writers).static_order())
        except CycleError as error:
            writer, reader, *_ = error.args[1]
            writers[reader] = [other for other in writers[reader] if other != writer]
