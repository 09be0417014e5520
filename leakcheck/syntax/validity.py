"""Python's own verdict on some code: ten times as quick as libcst's, and better worded."""

from __future__ import annotations

import symtable
import warnings


def syntax_error(code: str) -> SyntaxError | None:
    """libcst has the last word, because it also knows newer syntax than this interpreter."""
    with warnings.catch_warnings(action="ignore"):
        try:
            symtable.symtable(code, "", "exec")  # the cheapest way to run the parser
        except SyntaxError as error:
            return error
        except (ValueError, RecursionError, MemoryError) as error:
            return SyntaxError(str(error) or "too deeply nested")
    return None
