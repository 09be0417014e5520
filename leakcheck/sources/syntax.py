"""Python's own verdict on some code, which names a fault far better than libcst does."""

from __future__ import annotations

import ast
import warnings


def syntax_error(code: str) -> SyntaxError | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            ast.parse(code)
        except SyntaxError as error:
            return error
        except (ValueError, RecursionError, MemoryError) as error:
            return SyntaxError(str(error) or "too deeply nested")
    return None
