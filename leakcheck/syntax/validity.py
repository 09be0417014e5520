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


def global_names(code: str) -> tuple[set[str], set[str]] | None:
    """The global names that some code binds, and those that it reads. None if it is not Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tables = [symtable.symtable(code, "", "exec")]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    top = tables[0].get_symbols()
    bound = {symbol.get_name() for symbol in top if symbol.is_assigned() or symbol.is_imported()}
    read = set()
    for table in tables:
        tables += table.get_children()
        read |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return bound, read
