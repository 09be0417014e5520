"""A file, its blocks of code, and places in them. Nothing is parsed until it is asked for."""

from __future__ import annotations

import io
import os
import re
import stat
import tokenize
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.core.finding import FileError, Location
from leakcheck.syntax.causes import stands_in, with_cause
from leakcheck.syntax.exports import read_export
from leakcheck.syntax.includes import includes
from leakcheck.syntax.lexing import Lines, Span, logical_lines
from leakcheck.syntax.limits import MAX_CODE, MAX_FILE_BYTES, Refusal
from leakcheck.syntax.magics import blank, plain_python
from leakcheck.syntax.marimo import is_marimo, read_marimo
from leakcheck.syntax.notebook import Cell, read_cells
from leakcheck.syntax.quarto import read_quarto
from leakcheck.syntax.script import Script
from leakcheck.syntax.validity import syntax_error

if TYPE_CHECKING:
    import libcst as cst

    from leakcheck.syntax.tree import Tree

_TIMEIT = re.compile(r"(?<![^\r\n])(?:[ \t]*+|# (?:MAGIC )?)%%timeit\b")
_QUOTES = re.compile(r"""(\w*)('''|\"""|'|")""")
_CHARACTER = re.compile(r"\\(?:x..|u.{4}|U.{8}|[\\'\"abfnrtv])|\r\n|[\s\S]")


class Source:
    """One script or notebook."""

    def __init__(
        self,
        path: Path,
        cells: Sequence[Cell],
        failure: str | None = None,
        unsaved: str | None = None,
        remains: str | None = None,
    ) -> None:
        self.path = Path(os.path.abspath(path))
        self.cells = [Block(self, *cell) for cell in cells]
        """Every block, whether or not it parses."""
        self.failure = FileError(str(self.path), failure) if failure else None
        """Why the file could not be read at all."""
        self.unsaved = unsaved
        """The whole file's text, if it does not come from the disk."""
        self.remains = remains
        """What can be made out of a damaged file, which tells whether it holds any ML."""

    @property
    def is_unread(self) -> bool:
        """Whether nothing at all is known of its content."""
        return self.failure is not None and self.remains is None

    @cached_property
    def blocks(self) -> list[Block]:
        return [block for block in self.cells if not block.error]

    @property
    def errors(self) -> list[FileError]:
        return [self.failure] if self.failure else [e for b in self.cells for e in b.errors]

    @cached_property
    def text(self) -> str:
        """All the code, for searching."""
        return self.remains or "\n".join(block.original for block in self.cells)

    @cached_property
    def digest(self) -> str:
        """Stands for all that the analysis can see of the file."""
        parts = (part for b in self.cells for part in (str(b.cell), b.original, b.output))
        return digest(self.failure.message if self.failure else "", self.remains or "", *parts)

    def cell(self, number: int | None) -> Block | None:
        return self._by_number.get(number)

    @cached_property
    def _by_number(self) -> dict[int | None, Block]:
        return {block.cell: block for block in self.cells}

    @property
    def run_order(self) -> list[tuple[Block, Span]]:
        """Each cell as it runs: a block, and the stretch of its `code`. A script is one cell."""
        return [(block, part) for block in self.blocks for part in block.parts]

    def release(self) -> None:
        """Free the syntax trees. They are parsed again if they are needed."""
        vars(self).pop("blocks", None)
        vars(self).pop("_by_number", None)
        for block in self.cells:  # Sites that wait for the garbage collector still hold it.
            vars(block).pop("tree", None)
        self.cells = [Block(self, b.cell, b.original, b.output) for b in self.cells]

    def reuse(self, earlier: Source) -> None:
        """Take over the trees of the cells that an earlier version of this file has parsed."""
        parsed: dict[str, list[Block]] = {}
        for block in earlier.cells:
            if "tree" in vars(block):
                parsed.setdefault(block.code, []).append(block)
        for block in self.cells:
            if twins := parsed.get(block.code):
                block.tree = twins.pop(0).tree
            elif block.cell is None and (script := earlier.cell(None)):
                block.earlier_tree = vars(script).get("tree") or block.earlier_tree

    def __repr__(self) -> str:
        return f"Source({self.path})"


class Block:
    """A script, a code cell, or code that a string holds."""

    def __init__(
        self,
        source: Source,
        cell: int | None,
        original: str,
        output: str = "",
        host: Site | None = None,
    ) -> None:
        self.source = source
        self.cell = cell
        self.original = original
        self.output = output
        self.host = host
        """The string that holds this code. Spans then count within the string's value."""
        self.earlier_tree: Tree | None = None
        self._embedded: dict[Site, Block] = {}

    @cached_property
    def script(self) -> Script:
        if self.cell or self.host:
            return Script(plain_python(self.original))
        if self.source.path.suffix.lower() == ".qmd":
            return read_quarto(self.original)
        return (read_marimo if is_marimo(self.original) else read_export)(self.original)

    @cached_property
    def code(self) -> str:
        """Plain Python, with every token at the offset that it has in `original`."""
        code, pieces, done = self.script.code, [], 0
        for start, end in sorted(self._broken_parts):
            pieces += [code[done:start], blank(code[start:end])]
            done = end
        return "".join([*pieces, code[done:]])

    @cached_property
    def parts(self) -> Sequence[Span]:
        """The stretches of `code` in the order in which they run.

        They are the cells of a notebook that is saved as text, and else there is one.
        """
        return self.script.cells or [(0, len(self.original))]

    @cached_property
    def _broken_parts(self) -> dict[Span, FileError]:
        """As in any notebook, a cell that does not parse leaves the others to be checked."""
        broken = {}
        for start, end in self.script.cells:
            if error := Block(self.source, 1, self.script.code[start:end]).skim():
                line = self.lines.position(start)[0] + (error.line or 1) - 1
                broken[start, end] = replace(error, cell=None, line=line)
        return broken

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.original)

    @cached_property
    def tree(self) -> Tree:
        from leakcheck.syntax.tree import Tree

        earlier, self.earlier_tree = self.earlier_tree, None
        tree = Tree(self.code, earlier)
        if sorted(self.parts) != list(self.parts):
            tree.statements = [line for lines in self._by_part(tree).values() for line in lines]
        return tree

    def _by_part(self, tree: Tree) -> dict[Span, list[cst.BaseStatement]]:
        found: dict[Span, list[cst.BaseStatement]] = {part: [] for part in self.parts}
        parts = sorted(found)
        for statement in tree.statements:
            start, _ = tree.span(statement, statement)
            found[parts[bisect_right(parts, (start, inf)) - 1]].append(statement)
        return found

    @cached_property
    def passages(self) -> list[tuple[Sequence[cst.BaseStatement], bool]]:
        """The statements in stretches, each with whether the names that it binds outlast it."""
        if "%%timeit" not in self.original or not (self.cell or self.script.cells):
            return [(self.statements, True)]
        return [
            (statements, not _TIMEIT.search(self.original, *part))
            for part, statements in self._by_part(self.tree).items()
        ]

    @cached_property
    def includes(self) -> dict[int, str]:
        """By the offset of its statement, the name of each file that this code runs."""
        return dict(includes(self.original))

    @property
    def statements(self) -> Sequence[cst.BaseStatement]:
        """The top-level statements as they run, without comments or blank lines."""
        return self.tree.statements

    @cached_property
    def error(self) -> FileError | None:
        path = str(self.source.path)
        try:
            self.tree  # noqa: B018
        except Refusal as refusal:
            return FileError(path, str(refusal), self.cell)
        except SyntaxError as rejection:
            cause = syntax_error(self.code) or rejection
            line = self.lines.text(cause.lineno or 0)
            message = with_cause(f"syntax error: {cause.msg.splitlines()[0]}", self.original, line)
            return FileError(path, message, self.cell, cause.lineno, cause.offset)
        return None

    @property
    def errors(self) -> list[FileError]:
        return [*self._broken_parts.values(), *filter(None, [self.error])]

    def skim(self) -> FileError | None:
        """Like `error`, but without the cost of a tree where the code is sound."""
        if len(self.code) <= MAX_CODE and syntax_error(self.code) and self.error:
            return self.error
        return next(iter(self._broken_parts.values()), None)

    def logical_line(self, line: int) -> tuple[int, int]:
        """The offsets of the statement, or of the header of one, that holds a line."""
        offset = self.lines.starts[line - 1]
        return self._logical_lines[bisect_right(self._logical_lines, (offset, inf)) - 1]

    @cached_property
    def _logical_lines(self) -> list[tuple[int, int]]:
        return list(logical_lines(self.code))

    def embedded(self, site: Site, text: str) -> Block | None:
        """The code that the string at `site` holds, if it parses."""
        if site not in self._embedded:
            self._embedded[site] = Block(self.source, self.cell, text, host=site)
        block = self._embedded[site]
        return None if block.error else block

    def locate(self, start: int, end: int) -> Location:
        if self.host:
            return self.host.block.locate(*self._span_in_host(self.host, start, end))
        position = self.lines.position
        return Location(str(self.source.path), self.cell, *position(start), *position(end))

    def _span_in_host(self, host: Site, start: int, end: int) -> tuple[int, int]:
        if opening := _QUOTES.match(host.text):
            first, stop = host.span[0] + opening.end(), host.span[1] - len(opening[2])
            offsets = [c.start() for c in _CHARACTER.finditer(host.block.original, first, stop)]
            if len(offsets) == len(self.original):
                offsets.append(stop)
                return offsets[start], offsets[end]
        return host.span


class Site:
    """A node, with the top-level statement and the block that hold it."""

    __slots__ = ("block", "node", "statement")

    def __init__(self, block: Block, statement: cst.BaseStatement, node: cst.CSTNode) -> None:
        self.block = block
        self.statement = statement
        self.node = node

    def at(self, node: cst.CSTNode) -> Site:
        return Site(self.block, self.statement, node)

    @property
    def span(self) -> tuple[int, int]:
        """Offsets in the block's text. Parentheses around the node itself are left out."""
        return self.block.tree.span(self.statement, self.node)

    @property
    def text(self) -> str:
        return self.block.original[slice(*self.span)]

    @property
    def location(self) -> Location:
        return self.block.locate(*self.span)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Site) and self.node is other.node

    def __hash__(self) -> int:
        return id(self.node)

    def __reduce__(self) -> tuple[type, tuple[Location, str]]:
        return StoredSite, (self.location, self.text)

    def __repr__(self) -> str:
        return f"Site({self.block.source.path.name}:{self.location.line} {self.text!r})"


class StoredSite(NamedTuple):
    """What is left of a site in a Trace that was stored."""

    location: Location
    text: str


def read_source(path: Path, text: str | bytes | None = None) -> Source:
    """A file from disk, or with `text` in place of its content. A fault goes into `errors`."""
    try:
        content = _read(path) if text is None else text
    except OSError as error:
        return Source(path, [], f"cannot be read: {error.strerror}")
    except ValueError as error:
        return Source(path, [], str(error))
    try:
        whole = decode(content)[0] if isinstance(content, bytes) else content
        whole = whole.removeprefix("\ufeff")
        if cause := stands_in(whole):
            return Source(path, [], f"not checked: {cause}")
        cells = read_cells(whole) if path.suffix.lower() == ".ipynb" else [Cell(None, whole)]
        return Source(path, cells, unsaved=None if text is None else whole)
    except ValueError as error:
        remains = content.decode("latin-1") if isinstance(content, bytes) else content
        remains = remains.replace("\0", "")  # as UTF-16 has them between its letters
        return Source(path, [], with_cause(str(error), remains), remains=remains)


def decode(content: bytes) -> tuple[str, str]:
    """The text, with its line ends as they are, and its encoding."""
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(content).readline)
        return content.decode(encoding), encoding
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise ValueError(f"cannot be decoded ({error}): save it as UTF-8") from None


def digest(*texts: str) -> str:
    return blake2b("\0".join(texts).encode(errors="surrogatepass"), digest_size=16).hexdigest()


def _read(path: Path) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise ValueError("not a regular file")
    if status.st_size > MAX_FILE_BYTES:
        raise ValueError(f"not checked: it is larger than {MAX_FILE_BYTES >> 20} MB")
    return path.read_bytes()
