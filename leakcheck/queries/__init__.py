"""Questions about a Trace that more than one rule asks."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from leakcheck.lineage.trace import Trace

Answer = TypeVar("Answer")


def remembered(question: Callable[[Trace], Answer]) -> Callable[[Trace], Answer]:
    """Work an answer out once for each trace."""

    @wraps(question)
    def ask(trace: Trace) -> Answer:
        answers = vars(trace)
        if question.__name__ not in answers:
            answers[question.__name__] = question(trace)
        answer: Answer = answers[question.__name__]
        return answer

    return ask
