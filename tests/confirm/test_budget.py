"""Which comparisons get the time."""

from types import SimpleNamespace

from leakcheck.confirm.budget import AIMS, Budget


def budget():
    """A plain run takes 10 seconds, and each need is its own cost."""
    samples = SimpleNamespace(seconds=0, cost=sum)
    own = Budget(samples, 10)

    def choose(**wishes):
        chosen = own.choose(dict.fromkeys(AIMS, ()) | wishes)
        samples.seconds += sum(chosen)
        return chosen

    return choose


def test_errors_go_first_and_then_the_notes_whose_look_fits():
    choose, notes = budget(), [[30], [12], [5]]
    assert choose(first=[[100]], notes=notes) == [100]
    assert choose(notes=notes) == [5, 12]
    assert choose(notes=[[30]], precision=[[1]]) == []


def test_a_slow_program_with_only_notes_is_still_measured():
    assert budget()(notes=[[80], [500]]) == [80]
