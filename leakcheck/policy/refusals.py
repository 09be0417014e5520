"""Which of a file's errors fail the check, and what the user is told to do about them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from leakcheck.core.finding import FileError
from leakcheck.policy.suppression import ignores_file
from leakcheck.syntax import Source

_ADVICE = "To pass over the file, list it under `exclude` in [tool.leakcheck]."


def refusals(errors: Sequence[FileError], source: Source) -> list[FileError]:
    """None if a comment silences the whole file."""
    if not errors or ignores_file(source):
        return []
    return [replace(e, message=f"{e.message.rstrip('.')}. {_ADVICE}") for e in errors]
