"""Scripts and notebooks as text and syntax trees, with the way back to cell and line."""

from leakcheck.syntax.source import Block, Site, Source, read_source

__all__ = ["Block", "Site", "Source", "read_source"]
