"""Where reports go."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

import click

from leakcheck.core.errors import ConfigError
from leakcheck.core.finding import FileError
from leakcheck.report.overwriting import Kind, protect, signed
from leakcheck.report.wording import place, printable


def emit(text: str | bytes, output: Path | None = None, kind: Kind = "report") -> None:
    """Write to a file that `protect` allows, or to standard output. Only a terminal gets colour.

    Bytes are written as they are.
    """
    if output is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        click.echo(text, nl=False, color=wants_colour(sys.stdout))
        return
    protect(output, kind)
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        plain = text if isinstance(text, bytes) else click.unstyle(text).encode(errors="replace")
        output.write_bytes(signed(plain) if kind == "report" else plain)
    except OSError as error:
        raise ConfigError(f"{output}: cannot be written: {error.strerror}") from None


def say(text: str) -> None:
    """A line on standard error, beside the report."""
    click.echo(text, err=True, color=wants_colour(sys.stderr))


def complain(message: str) -> None:
    say(click.style("error: ", fg="red", bold=True) + printable(message))


def warn(errors: Iterable[FileError]) -> None:
    for error in errors:
        complain(f"{place(error)}: {error.message}")


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
