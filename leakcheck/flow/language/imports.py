"""Names, and the modules that they come from."""

from __future__ import annotations

import libcst as cst

from leakcheck import libraries
from leakcheck.flow.language.assignment import given_as
from leakcheck.flow.objects import External, Module, Scope
from leakcheck.flow.run import EXPRESSIONS, STATEMENTS, Exit, Frame, Run, handles
from leakcheck.flow.values import Const, Value
from leakcheck.syntax import Source

KEYWORDS: dict[str, Value] = {"True": Const(True), "False": Const(False), "None": Const(None)}


@handles(EXPRESSIONS, cst.Name)
def _name(run: Run, node: cst.Name) -> Value:
    name, frame = node.value, run.frame
    return frame.scope.find(name) or KEYWORDS.get(name) or _unbound(run, frame.module, name)


def _unbound(run: Run, module: Module, name: str) -> Value:
    """A built-in, a name from a star import, or one that a snippet never defines."""
    if path := libraries.resolve_unbound(name, *module.starred):
        return External(path)
    value = module.scope.variables[name] = given_as(run, name)
    return value


def top_level(source: Source) -> str:
    """The name by which a module's own statements count as a function that importers call."""
    return f"{source.path}:"


def run_module(run: Run, source: Source, name: str) -> Module:
    if name != "__main__":
        run.called.add(top_level(source))
    if source.path in run.modules:
        return run.modules[source.path]
    module = run.modules[source.path] = Module(source, Scope(variables={"__name__": Const(name)}))
    outer = dict(run.__dict__)
    # A module is run once, so no branch of its importer may take its globals back.
    run.frame, run.journal = Frame(module, module.scope), None
    run.context = context = run.context._replace(loops=(), arms=())
    for block in source.blocks:
        run.execute_block(block)
        run.context = context
    if name != "__main__":
        for field in ("frame", "journal", "context", "block", "statement"):
            setattr(run, field, outer[field])
    return module


def _load(run: Run, importer: Source, dotted: str) -> Module | None:
    source = None if libraries.is_framework(dotted) else run.load(importer, dotted)
    return None if source is None else run_module(run, source, dotted)


def module_attribute(run: Run, module: Module, name: str) -> Value:
    if name in module.scope.variables:
        return module.scope.variables[name]
    is_package = module.source.path.stem == "__init__"
    child = _load(run, module.source, f".{name}") if is_package else None
    return child or _unbound(run, module, name)


def _dotted(node: cst.CSTNode | None) -> str:
    if isinstance(node, cst.Attribute):
        return f"{_dotted(node.value)}.{node.attr.value}"
    return node.value if isinstance(node, cst.Name) else ""


@handles(STATEMENTS, cst.Import)
def _import(run: Run, node: cst.Import) -> Exit:
    importer = run.frame.module.source
    for alias in node.names:
        dotted = _dotted(alias.name)
        module = _load(run, importer, dotted)
        if module:
            run.packages[dotted] = module
        if alias.asname:
            run.bind(_dotted(alias.asname.name), module or External(dotted))
        else:
            top = dotted.partition(".")[0]
            package = module if top == dotted else _load(run, importer, top)
            run.bind(top, package or External(top))
    return None


@handles(STATEMENTS, cst.ImportFrom)
def _import_from(run: Run, node: cst.ImportFrom) -> Exit:
    importer = run.frame.module
    dotted = "." * len(node.relative) + _dotted(node.module)
    module = _load(run, importer.source, dotted)
    if isinstance(node.names, cst.ImportStar):
        importer.starred += module.starred if module else [dotted]
        for name, value in list(module.scope.variables.items()) if module else ():
            if not str(name).startswith("_"):
                run.bind(str(name), value)
        return None
    for alias in node.names:
        name = _dotted(alias.name)
        path = f"{dotted}{name}" if dotted.endswith(".") else f"{dotted}.{name}"
        if module:
            value = module_attribute(run, module, name)
        else:
            value = _load(run, importer.source, path) or External(path)
        run.bind(_dotted(alias.asname.name) if alias.asname else name, value)
    return None
