"""The flags of a command line, as argparse and its kin declare them."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import takewhile
from weakref import WeakKeyDictionary

from leakcheck.project.configuration import SCRIPTS
from leakcheck.project.shell import flags_given
from leakcheck.project.workflows import arguments_given
from leakcheck.python.heap import Namespace
from leakcheck.python.interpreter import Modules, handles
from leakcheck.python.objects import Bound, Class, Decorator, Function, Instance
from leakcheck.python.settings import Setting, as_setting
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, constants, leaves, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.external import unknown_call
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import picks_a_part
from leakcheck.semantics.settings.files import entry_of, files_like
from leakcheck.semantics.values import Data, scalar

MAX_SCRIPTS = 100
_GIVEN: WeakKeyDictionary[Modules, dict[str, list[str]]] = WeakKeyDictionary()
_SWITCHES = {"store_true": False, "store_false": True}


def _declared(call: LibraryCall) -> dict[Hashable, Value]:
    """The flags so far of the parser whose method is called."""
    parser = call.args[0]
    assert isinstance(parser, Configured), "only a parser has these methods"
    return parser.options


def _identity(name: Hashable) -> Hashable:
    """A program has one command line, however often it parses it."""
    return frozenset({("flag", name)})


@handles(ROLES, "parser")
def parser(call: LibraryCall) -> Value:
    parents = [p for p in leaves(call.get("parents") or NONE) if isinstance(p, Configured)]
    flags = {name: value for parent in parents for name, value in parent.options.items()}
    return Configured(call.api, call.site, Namespace(flags))


def _in_scripts(run: Run) -> dict[str, list[str]]:
    """The values that the project's shell scripts give to each flag of this program."""
    if run.modules not in _GIVEN:  # Each stage of a run has modules of its own.
        given = _GIVEN.setdefault(run.modules, {})
        for pattern in (*(f"*{ending}" for ending in SCRIPTS), "dvc.yaml"):
            for script in files_like(run, pattern, MAX_SCRIPTS):
                for flag, value in flags_given(script.text, entry_of(run).path.stem):
                    given.setdefault(flag, []).append(value)
    return _GIVEN[run.modules]


def _flag(call: LibraryCall, name: str, spellings: list[str], default: Value | None) -> Value:
    """The value of the flag that a call declares."""
    if default and picks_a_part([name], literal(default)):
        return default
    listed = call.get("choices")
    others = list(listed.entries) if isinstance(listed, Mapping) else constants(listed) or []
    if literal(call.get("nargs"), "?") != "?" or call.flag("multiple"):
        return as_setting(call.run, _identity(name), default if type(default) is Items else None)
    if isinstance(literal(default), bool):
        others = [True, False]
    elif not isinstance(literal(default), int | float):
        others = [v for flag in spellings for v in _in_scripts(call.run).get(flag, ())] + others
    return as_setting(call.run, _identity(name), default, *dict.fromkeys(others))


def _spellings(given: list[Value]) -> list[str]:
    """The long ones first."""
    names = (name.partition("/")[0] for name in map(literal, given) if isinstance(name, str))
    return sorted(names, key=lambda name: not name.startswith("--"))


def _as_name(spelling: str) -> str:
    return spelling.lstrip("-").replace("-", "_")


@handles(ROLES, "add_flag")
def add_flag(call: LibraryCall) -> Value:
    if spellings := _spellings(call.args[1:]):
        name = literal(call.get("dest")) or _as_name(spellings[0])
        switch = _SWITCHES.get(literal(call.get("action")))
        default = call.get("default") or (None if switch is None else Const(switch))
        if not spellings[0].startswith("-"):
            default = _next_word(call) or default
        _declare(call, name, _flag(call, name, spellings, default))
    return NONE


def _next_word(call: LibraryCall) -> Value | None:
    """What DVC or Make gives for a positional argument, where they give those first."""
    words = arguments_given(entry_of(call.run), call.run.modules.load)
    given = list(takewhile(lambda word: word[:1] != "-" and "$" not in word, words))
    taken = {literal(value) for value in _declared(call).values() if value.is_plain}
    return next((Const(word) for word in given if word not in taken), None)


def _declare(call: LibraryCall, name: str, value: Value) -> None:
    """Two subcommands may each declare a flag of one name."""
    flags = _declared(call)
    earlier = flags.get(name)
    if isinstance(earlier, Setting) and isinstance(value, Setting):
        value = value.computed(value.cases | earlier.cases, value.identity)
    elif earlier and not earlier.is_plain and not value.is_plain:
        value = call.run.paths.any_of([earlier, value])
    call.run.heap.store(flags, name, value)


@handles(ROLES, "set_defaults")
def set_defaults(call: LibraryCall) -> Value:
    for name, value in call.keywords.items():
        _declare(call, name, as_setting(call.run, _identity(name), value))
    return NONE


@handles(ROLES, "subcommands")
def subcommands(call: LibraryCall) -> Value:
    if name := literal(call.get("dest")):
        _declare(call, name, scalar(identity=_identity(name)))
    return call.args[0]


@handles(ROLES, "parse_flags")
def parse_flags(call: LibraryCall) -> Value:
    parsed: Value = scalar(identity=_identity(None))
    if isinstance(call.args[0], Configured):
        parsed = Instance(Class("Namespace", [], {}, []), Namespace(_declared(call)))
    return Items([parsed, scalar()]) if call.trait("rest") else parsed


@handles(ROLES, "option")
def option(call: LibraryCall) -> Value:
    """click's options are passed to the function that they decorate."""
    spellings = _spellings(call.args) or ["-"]
    name = _as_name(next((s for s in spellings if s.isidentifier()), spellings[0])).lower()
    default = call.get("default") or (Const(False) if call.flag("is_flag") else None)
    value = _flag(call, name, spellings, None if isinstance(default, Function) else default)
    return Decorator(lambda function: Bound(function, (), {name: value}))


@handles(ROLES, "parameter")
def parameter(call: LibraryCall) -> Value:
    """typer's options stand as the defaults of a function's parameters."""
    return as_setting(call.run, object(), call.get("default"))


@handles(ROLES, "define_flag")
def define_flag(call: LibraryCall) -> Value:
    """absl's flags are attributes of one global object."""
    name = str(literal(call.get("name")))
    value = _flag(call, name, [f"--{name}"], call.get("default"))
    call.run.modules.by_name[f"absl.flags.FLAGS.{name}"] = value
    return Mapping({"value": value})


@handles(ROLES, "run_command")
def run_command(call: LibraryCall) -> Value:
    """Each parameter of a function is a flag."""
    function = call.args[0] if call.args else NONE
    if not isinstance(function, Function):
        return unknown_call(call, call.api.name)
    flags = {
        name: _flag(call, name, [f"--{name.replace('_', '-')}", f"--{name}"], default)
        for name in (parameter.name.value for parameter in function.node.params.params)
        for default in [function.defaults.get(name)]
    }
    return call.with_args(**flags).invoke(function)


@handles(ROLES, "parse_record")
def parse_record(call: LibraryCall) -> Value:
    """Each field of a dataclass is a flag."""
    given = call.args[0] if call.args else NONE
    if isinstance(given, Configured):
        listed = leaves(given.options.get("data", NONE))
        return Items(_record(call, made) for made in listed if not isinstance(made, Items))
    return _record(call, given) if isinstance(given, Class) else run_command(call)


def _record(call: LibraryCall, made: Value) -> Value:
    instance = LibraryCall(call.run, call.site, [], is_open=not isinstance(made, Class)).invoke(
        made
    )
    if isinstance(made, Class) and isinstance(instance, Instance):
        for name in made.fields:
            default = instance.attributes[name]
            default = NONE if isinstance(default, Data) else default
            instance.attributes[name] = _flag(call, name, [f"--{name}"], default)
    return instance
