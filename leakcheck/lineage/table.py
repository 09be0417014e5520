"""A table as an event saw it."""

from leakcheck.flow.values import Data as Table

__all__ = ["Table"]
