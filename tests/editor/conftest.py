"""A real client, talking to `leakcheck server` over its standard input and output."""

import asyncio
import re
import sys
from collections import defaultdict

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient


class Editor:
    def __init__(self, folder):
        self.folder = folder
        self.texts = {}
        self.messages = []
        self.watched = []
        self._published = defaultdict(asyncio.Queue)
        self._loop = asyncio.new_event_loop()
        self._version = 1
        self.client = client = LanguageClient("editor", "1")

        @client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self._published[params.uri].put_nowait(list(params.diagnostics))

        @client.feature(lsp.WINDOW_SHOW_MESSAGE)
        def shown(params):
            self.messages.append(params.message)

        @client.feature(lsp.CLIENT_REGISTER_CAPABILITY)
        def registered(params):
            for registration in params.registrations:
                self.watched += [
                    w["globPattern"] for w in registration.register_options["watchers"]
                ]

        self.wait(client.start_io(sys.executable, "-P", "-m", "leakcheck", "server", cwd=folder))
        watching = lsp.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
        workspace = lsp.WorkspaceClientCapabilities(did_change_watched_files=watching)
        notebooks = lsp.NotebookDocumentClientCapabilities(
            lsp.NotebookDocumentSyncClientCapabilities()
        )
        able = lsp.ClientCapabilities(workspace, notebook_document=notebooks)
        hello = lsp.InitializeParams(able, root_uri=folder.as_uri())
        self.capabilities = self.wait(client.initialize_async(hello)).capabilities
        self.notify(lsp.INITIALIZED, lsp.InitializedParams())

    def wait(self, awaitable):
        return self._loop.run_until_complete(asyncio.wait_for(awaitable, 60))

    def notify(self, method, params):
        async def send():
            self.client.protocol.notify(method, params)
            await asyncio.sleep(0)

        self.wait(send())

    def quit(self):
        self.wait(self.client.shutdown_async(None))
        self.notify(lsp.EXIT, None)
        self.wait(self.client.stop())
        self._loop.close()

    def item(self, uri, text):
        self.texts[uri] = text
        return lsp.TextDocumentItem(uri, "python", 1, text)

    def open(self, name, text):
        uri = name if ":" in name else (self.folder / name).as_uri()
        opened = lsp.DidOpenTextDocumentParams(self.item(uri, text))
        self.notify(lsp.TEXT_DOCUMENT_DID_OPEN, opened)
        return uri

    def change(self, uri, old, new):
        """Replaces some text, and gives the change by range as an editor would send it."""
        text = self.texts[uri]
        start = text.index(old)
        span = lsp.Range(_position(text[:start]), _position(text[: start + len(old)]))
        self.texts[uri] = text.replace(old, new, 1)
        self._version += 1
        document = lsp.VersionedTextDocumentIdentifier(self._version, uri)
        return document, [lsp.TextDocumentContentChangePartial(span, new)]

    def type(self, uri, old, new):
        changed = lsp.DidChangeTextDocumentParams(*self.change(uri, old, new))
        self.notify(lsp.TEXT_DOCUMENT_DID_CHANGE, changed)

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text)
        event = lsp.FileEvent(path.as_uri(), lsp.FileChangeType.Changed)
        self.notify(
            lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, lsp.DidChangeWatchedFilesParams([event])
        )

    def diagnostics(self, uri):
        """The next ones to be published."""
        return self.wait(self._published[uri].get())

    def codes(self, uri):
        return [diagnostic.code for diagnostic in self.diagnostics(uri)]

    def unread(self, uri):
        return self._published[uri].qsize()

    def hover(self, uri, position):
        params = lsp.HoverParams(lsp.TextDocumentIdentifier(uri), position)
        return self.wait(self.client.text_document_hover_async(params))

    def actions(self, uri, span):
        params = lsp.CodeActionParams(
            lsp.TextDocumentIdentifier(uri), span, lsp.CodeActionContext([])
        )
        return self.wait(self.client.text_document_code_action_async(params))

    def edited(self, action):
        """The texts that an action would leave."""
        texts = {}
        for uri, edits in action.edit.changes.items():
            text = self.texts[uri]
            for edit in reversed(edits):
                start, end = (_offset(text, at) for at in (edit.range.start, edit.range.end))
                text = text[:start] + edit.new_text + text[end:]
            texts[uri] = text
        return texts

    def underlined(self, uri, span):
        text = self.texts[uri]
        return text[_offset(text, span.start) : _offset(text, span.end)]


def _position(before):
    *lines, last = re.split("\r?\n", before)
    return lsp.Position(len(lines), len(last.encode("utf-16-le")) // 2)


def _offset(text, position):
    return next(i for i in range(len(text) + 1) if _position(text[:i]) == position)


@pytest.fixture
def editor(tmp_path):
    (tmp_path / "leakcheck.toml").write_text("")
    editor = Editor(tmp_path)
    yield editor
    editor.quit()
