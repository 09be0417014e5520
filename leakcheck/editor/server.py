"""`leakcheck server`: findings, fixes and explanations over the Language Server Protocol."""

from __future__ import annotations

import asyncio
import io
import os
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

from leakcheck.core.finding import Finding, Location
from leakcheck.core.fix import Fix
from leakcheck.core.version import __version__
from leakcheck.editor.buffers import Request, Result
from leakcheck.editor.checker import Checker
from leakcheck.editor.documents import Cell, Document, to_range
from leakcheck.policy.config import FILE_NAMES, catalogue
from leakcheck.project.configuration import DOCUMENTS, SCRIPTS
from leakcheck.project.discovery import SUFFIXES
from leakcheck.syntax import read_source
from leakcheck.syntax.lexing import Lines

DEBOUNCE = 0.15
"""Seconds without a change before a check starts."""
PAUSE = 0.5
"""Further seconds without one, between a quick answer and the check of the programs around it."""

_WATCHED = (*(f"*{end}" for end in SUFFIXES + DOCUMENTS + SCRIPTS), "*baseline*", *FILE_NAMES)
_SEVERITY = {
    "error": lsp.DiagnosticSeverity.Error,
    "warning": lsp.DiagnosticSeverity.Warning,
    "note": lsp.DiagnosticSeverity.Information,
}
_NOTEBOOKS = lsp.NotebookDocumentSyncOptions(
    [lsp.NotebookDocumentFilterWithNotebook("*", [lsp.NotebookCellLanguage("python")])], save=True
)
_START = lsp.Range(lsp.Position(0, 0), lsp.Position(0, 0))


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("leakcheck", __version__, notebook_document_sync=_NOTEBOOKS)
        self.checker: Checker
        self.documents: dict[str, Document] = {}
        self._waiting: dict[str, asyncio.Task[None]] = {}
        self._disturbed: set[str] = set()
        """The documents around which something has changed since their last check."""
        self._bad_config: str | None = None

    def open(self, uri: str, is_notebook: bool) -> None:
        on_disk = to_fs_path(uri) if uri.startswith("file:") else None
        name = Path(unquote(uri).replace(":", "-")).name
        path = Path(os.path.abspath(on_disk or os.path.join(self.workspace.root_path or "", name)))
        document = Document(uri, path, is_notebook, self.workspace.position_codec)
        self.documents[unquote(uri)] = document
        self.schedule(document, delay=0)

    def close(self, uri: str) -> None:
        if document := self.documents.pop(unquote(uri), None):
            if waiting := self._waiting.pop(document.uri, None):
                waiting.cancel()
            for cell in document.cells:
                self._publish(cell.uri, None, [])
            self._check_neighbours(document)

    def holder(self, uri: str) -> Document | None:
        """The script, or the notebook, that a text belongs to."""
        notebook = self.workspace.get_notebook_document(cell_uri=uri)
        return self.documents.get(unquote(notebook.uri if notebook else uri))

    def schedule(self, document: Document, delay: float = DEBOUNCE, typing: bool = False) -> None:
        if not typing:
            self._disturbed.add(document.uri)
        if waiting := self._waiting.get(document.uri):
            waiting.cancel()
        self._waiting[document.uri] = asyncio.create_task(self._check(document, delay))

    def cells(self, document: Document) -> list[Cell]:
        """A document's text as the editor has it now."""
        notebook = self.workspace.get_notebook_document(notebook_uri=document.uri)
        cells = []
        for uri in [cell.document for cell in notebook.cells] if notebook else [document.uri]:
            text = self.workspace.text_documents.get(unquote(uri))
            code = text.source if text and _is_python(text) else ""
            cells.append(Cell(uri, text.version if text else None, code))
        return cells

    async def _check(self, document: Document, delay: float) -> None:
        await asyncio.sleep(delay)
        cells = self.cells(document)
        others = [other.result.buffer for other in self.documents.values() if other is not document]
        request = Request(
            document.buffer(cells),
            others=[buffer for buffer in others if buffer],
            last_parsed=[document.last_parsed.get(cell.uri) for cell in cells],
            typing=document.uri not in self._disturbed,
        )
        if request.typing and document.result.stands_alone:
            quick = await asyncio.wrap_future(self.checker.submit(replace(request, isolated=True)))
            quick = replace(quick, files=document.result.files, stands_alone=True)
            self._accept(document, cells, request, quick, PAUSE)
            await asyncio.sleep(PAUSE)
        result = await asyncio.wrap_future(self.checker.submit(request))
        self._disturbed.discard(document.uri)
        self._accept(document, cells, request, result, DEBOUNCE)

    def _accept(
        self, document: Document, cells: list[Cell], request: Request, result: Result, delay: float
    ) -> None:
        """Publish a result, and check the linked documents after `delay`."""
        earlier = document.result
        for uri in {cell.uri for cell in document.cells} - {cell.uri for cell in cells}:
            self._publish(uri, None, [])
        document.record(cells, request, result)
        self._report(document)
        if result.buffer != earlier.buffer:
            self._check_neighbours(document, delay)

    async def add_fixes(self, document: Document, at: frozenset[Location]) -> None:
        """Fixes are worked out when they are asked for, so that typing does not pay for them."""
        if (earlier := document.request) and not at <= earlier.fixes_at:
            cells, request = document.cells, replace(earlier, fixes_at=at, typing=True)
            result = await asyncio.wrap_future(self.checker.submit(request))
            # Another request for fixes may have been answered meanwhile, but no new check.
            if document.cells is cells:
                document.record(cells, request, result)

    def _check_neighbours(self, changed: Document, delay: float = DEBOUNCE) -> None:
        """A module's findings depend on its importers, as theirs depend on it."""
        for other in self.documents.values():
            linked = (
                str(changed.path) in other.result.files or str(other.path) in changed.result.files
            )
            if linked and other is not changed:
                self.schedule(other, delay)

    def _report(self, document: Document) -> None:
        bad_config = document.result.bad_config
        if bad_config and bad_config != self._bad_config:
            message = lsp.ShowMessageParams(lsp.MessageType.Error, f"leakcheck: {bad_config}")
            self.window_show_message(message)
        self._bad_config = bad_config

        by_cell: dict[str, list[lsp.Diagnostic]] = {cell.uri: [] for cell in document.cells}
        for finding, place in document.findings():
            by_cell[place.uri].append(self.diagnostic(finding, place))
        for refusal in document.result.refusals[:1] if document.cells else []:
            notice = lsp.Diagnostic(_START, refusal, _SEVERITY["note"], source="leakcheck")
            by_cell[document.cells[0].uri].append(notice)
        for cell in document.cells:
            self._publish(cell.uri, cell.version, by_cell[cell.uri])

    def _publish(self, uri: str, version: int | None, found: list[lsp.Diagnostic]) -> None:
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, found, version))

    def diagnostic(self, finding: Finding, place: lsp.Location) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(where, other.message)
            for other in finding.related
            if (where := self._locate(other.location))
        ]
        return lsp.Diagnostic(
            place.range,
            finding.message,
            _SEVERITY[finding.level],
            finding.code,
            source="leakcheck",
            related_information=related,
        )

    def _locate(self, at: Location) -> lsp.Location | None:
        path = Path(at.path)
        for document in self.documents.values():
            if document.path == path and document.cells:
                return document.locate(at)
        if at.cell:  # The cells of a closed notebook have no address.
            return lsp.Location(path.as_uri(), _START)
        lines = next((block.lines for block in read_source(path).cells), Lines(""))
        return lsp.Location(path.as_uri(), to_range(self.workspace.position_codec, lines, at))

    async def findings_at(
        self, uri: str, start: lsp.Position, end: lsp.Position
    ) -> list[tuple[Document, Finding, lsp.Location]]:
        """Waits for a check that is under way, so that the answer fits the present text."""
        while (document := self.holder(uri)) and not self._waiting[document.uri].done():
            await asyncio.wait([self._waiting[document.uri]])
        return [
            (document, finding, place)
            for finding, place in (document.findings() if document else ())
            if document and unquote(place.uri) == unquote(uri)
            if place.range.start <= end and start <= place.range.end
        ]


def _is_python(text: TextDocument) -> bool:
    return "python" in (text.language_id or "").lower() or text.uri.endswith((".py", ".qmd"))


server = Server()


@server.feature(lsp.INITIALIZED)
def watch_files(ls: Server, params: lsp.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    watching = workspace and workspace.did_change_watched_files
    if watching and watching.dynamic_registration:
        watchers = [lsp.FileSystemWatcher(f"**/{pattern}") for pattern in _WATCHED]
        options = lsp.DidChangeWatchedFilesRegistrationOptions(watchers)
        registration = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(lsp.RegistrationParams([registration]))


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def open_script(ls: Server, params: lsp.DidOpenTextDocumentParams) -> None:
    if _is_python(ls.workspace.get_text_document(params.text_document.uri)):
        ls.open(params.text_document.uri, is_notebook=False)


@server.feature(lsp.NOTEBOOK_DOCUMENT_DID_OPEN)
def open_notebook(ls: Server, params: lsp.DidOpenNotebookDocumentParams) -> None:
    ls.open(params.notebook_document.uri, is_notebook=True)


def _subject(params: Any) -> str:
    document = getattr(params, "notebook_document", None) or params.text_document
    return str(document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(lsp.NOTEBOOK_DOCUMENT_DID_CHANGE)
def edit(ls: Server, params: Any) -> None:
    if document := ls.holder(_subject(params)):
        ls.schedule(document, typing=True)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
@server.feature(lsp.NOTEBOOK_DOCUMENT_DID_CLOSE)
def close(ls: Server, params: Any) -> None:
    ls.close(_subject(params))


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
@server.feature(lsp.NOTEBOOK_DOCUMENT_DID_SAVE)
@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
@server.feature(lsp.WORKSPACE_DID_CHANGE_CONFIGURATION)
def check_all(ls: Server, params: Any) -> None:
    for document in ls.documents.values():
        ls.schedule(document)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
async def explain(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    found = await ls.findings_at(params.text_document.uri, params.position, params.position)
    pages = {
        finding.code: f"### {finding.code} {finding.name}\n\n"
        f"**To fix it:** {finding.help}\n\n"
        + catalogue()[finding.code].manual.replace("\n## ", "\n#### ")
        for _, finding, _ in found
    }
    if not pages:
        return None
    content = lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n---\n\n".join(pages.values()))
    return lsp.Hover(content, found[0][2].range)


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
async def quick_fixes(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    if params.context.only and lsp.CodeActionKind.QuickFix not in params.context.only:
        return []
    # Anywhere on a finding's lines will do: the cursor is seldom on the very call.
    start, end = params.range.start, params.range.end
    lines = lsp.Position(start.line, 0), lsp.Position(end.line, 2**31 - 1)
    if found := await ls.findings_at(params.text_document.uri, *lines):
        await ls.add_fixes(found[0][0], frozenset(finding.location for _, finding, _ in found))
    return [
        lsp.CodeAction(
            _title(fix, finding),
            lsp.CodeActionKind.QuickFix,
            diagnostics=[ls.diagnostic(finding, place)],
            is_preferred=fix is finding.fix and fix.is_safe,
            edit=lsp.WorkspaceEdit(changes=document.workspace_edit(fix)),
        )
        for document, finding, place in await ls.findings_at(params.text_document.uri, *lines)
        for fix in document.remedies(finding)
    ]


def _title(fix: Fix, finding: Finding) -> str:
    if fix is not finding.fix:
        return fix.title
    return f"{fix.title} ({finding.code}" + (")" if fix.is_safe else f", unsafe: {fix.risk})")


def _protocol_lines(document: TextDocument) -> list[str]:
    return io.StringIO(document.source, newline="").readlines()


def serve() -> None:
    """Speak the protocol on standard input and output until the editor leaves."""
    # pygls also breaks lines at form feeds and U+2028, and then edits the wrong ones. Asking for
    # whole texts is no way out: VS Code sends changes to notebook cells by range regardless.
    TextDocument.lines = property(_protocol_lines)  # type: ignore[method-assign,assignment]
    server.checker = Checker()
    try:
        server.start_io()
    finally:
        server.checker.close()
