"""Time from an edit to its diagnostics, as a multiple of libcst's parse of the same file.

python benchmarks/editor.py [SCRIPT]

By default the script is a generated one of 1,000 lines. The server's debounce is subtracted.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

import libcst
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from leakcheck.editor.server import DEBOUNCE

EDITS = 40
IMPORTS = """\
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
"""
EXPLORATION = """\
# Look at column {i}
df["ratio_{i}"] = np.log1p(df["amount_{i}"]) / (df["count_{i}"] + 1)
print(df.groupby("region")["ratio_{i}"].describe())
figure, axes = plt.subplots(1, 2, figsize=(12, 4))
axes[0].hist(df["ratio_{i}"].dropna(), bins=30, color="steelblue")
axes[1].set_title(f"{{len(df)}} rows")

"""
EXPERIMENT = """\
X, y = df.drop(columns=["churned", "region"]), df["churned"]
X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2)
model = RandomForestClassifier(n_estimators=200, random_state=0).fit(X_train, y_train)
print(classification_report(y_test, model.predict(X_test)))
"""


def generated_script() -> str:
    """Ten studies, each with two mistakes."""
    exploration = "".join(EXPLORATION.format(i=i) for i in range(13))
    studies = (f'df = pd.read_csv("{n}.csv")\n\n{exploration}\n\n{EXPERIMENT}' for n in range(10))
    return IMPORTS + "\n" * 3 + "".join(studies)


async def measure(path: Path, text: str) -> None:
    client = LanguageClient("benchmark", "1")
    published: asyncio.Queue[lsp.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda found: published.put_nowait(found))
    await client.start_io(sys.executable, "-P", "-m", "leakcheck", "server")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
    item = lsp.TextDocumentItem(path.as_uri(), "python", 0, text)
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
    findings = len((await published.get()).diagnostics)

    lines = text.split("\n")
    top_level = [n for n, line in enumerate(lines) if line[:1].isalpha() and " = " in line]
    edits, parses = [], []
    for version in range(1, EDITS + 1):
        # A new statement each time, further up the file, so that no text comes twice.
        at = lsp.Position(top_level[-version * len(top_level) // EDITS], 0)
        change = lsp.TextDocumentContentChangePartial(lsp.Range(at, at), f"edit = {version}\n")
        document = lsp.VersionedTextDocumentIdentifier(version, item.uri)
        start = time.perf_counter()
        client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        assert len((await published.get()).diagnostics) == findings
        edits.append(time.perf_counter() - start - DEBOUNCE)

        await asyncio.sleep(0.1)
        start = time.perf_counter()
        libcst.parse_module(text)
        parses.append(time.perf_counter() - start)

    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    edit, parse = statistics.median(edits), statistics.median(parses)
    print(f"{len(lines) - 1} lines, {findings} findings, medians of {EDITS} edits")
    print(f"edit to diagnostics {edit * 1000:.1f} ms, parse {parse * 1000:.1f} ms")
    print(f"ratio {edit / parse:.2f} (target: at most 2)")


if __name__ == "__main__":
    script = Path(sys.argv[1]).read_text() if sys.argv[1:] else generated_script()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder, "train.py"), script))
