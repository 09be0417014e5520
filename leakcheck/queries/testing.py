"""Unit tests, whose toy data and settings say nothing about the project's results."""

from __future__ import annotations

from leakcheck.lineage.events import Event


def is_in_unit_test(event: Event) -> bool:
    """Whether it comes from a `test_` function that only a test runner calls."""
    root = event.context.root
    if root is None or not root.rpartition(".")[2].startswith("test_"):
        return False
    source = (*event.context.callers, event.site)[0].block.source
    is_test_file = source.path.name.startswith("test_") or source.path.stem.endswith("_test")
    return is_test_file and "assert" in source.text
