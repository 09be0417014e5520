"""Statements that only show a text or set up a chart. One in ten of a notebook's is such."""

import re

_SHOWS = (
    r"print|(?:plt|sns)\.[\w.]++|\w++(?:\[[\d, ]++\])*+\.set_(?:title|[xy]label)"
    r"|warnings\.filterwarnings|pd\.set_option"
    r"|get_ipython\(\)\.(?:system|run_line_magic(?=\('matplotlib'))"
)
_LITERAL = r"""'[^'\\\r\n]*+'|"[^"\\\r\n]*+"|-?[\d.]++|True|False|None|\([\d., ]++\)"""
_INERT = re.compile(
    rf"(?:{_SHOWS})\( *+(?:(?:\w++ *+= *+)?(?:{_LITERAL}) *+(?:, *+|(?=\))))*+\);?\s*+"
)


def is_inert(statement: str) -> bool:
    """Its arguments are all literals, so that it can neither change nor show any data."""
    return bool(_INERT.fullmatch(statement))
