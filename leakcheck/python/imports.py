"""Names, and the modules that they come from."""

from __future__ import annotations

import libcst as cst

from leakcheck.python.hooks import Exit
from leakcheck.python.interpreter import EXPRESSIONS, STATEMENTS, Frame, Interpreter, handles
from leakcheck.python.objects import External, Module, Scope
from leakcheck.python.values import Const, Value
from leakcheck.syntax import Site, Source

KEYWORDS: dict[str, Value] = {"True": Const(True), "False": Const(False), "None": Const(None)}


@handles(EXPRESSIONS, cst.Name)
def _name(run: Interpreter, node: cst.Name) -> Value:
    return look_up(run, node.value)


def look_up(run: Interpreter, name: str) -> Value:
    frame = run.frame
    return frame.scope.find(name) or KEYWORDS.get(name) or _unbound(run, frame.module, name)


def _unbound(run: Interpreter, module: Module, name: str) -> Value:
    """A built-in, a name from a star import, or one that a snippet never defines."""
    for package in module.starred:
        if isinstance(declared := run.modules.by_name.get(f"{package}.{name}"), External):
            return declared
    if path := run.hooks.making.library_name(name, *module.starred):
        return External(path)
    value = module.scope.variables[name] = run.hooks.making.given(run, name)
    return value


def top_level(source: Source) -> str:
    """The name by which a module's own statements count as a function that importers call."""
    return f"{source.path}:"


def run_module(run: Interpreter, source: Source, name: str) -> Module:
    if name != "__main__":
        run.functions.called.add(top_level(source))
    modules = run.modules.by_path
    if source.path in modules:
        return modules[source.path]
    module = modules[source.path] = Module(source, Scope(variables={"__name__": Const(name)}))
    importer = None if name == "__main__" else (run.frame, run.block, run.statement)
    paths, start = run.paths, run.heap.now()
    outer, assumed, handed_out = paths.context, paths.assumed, len(run.functions.handed_out)
    run.frame, paths.assumed = Frame(module, module.scope), ()
    for block in source.blocks:
        paths.context = outer._replace(loops=(), arms=())
        run.execute_block(block)
    _put_in_declared_names(run, module)
    run.heap.make_final(start)  # It runs once, so no branch of its importer may take it back.
    paths.context, paths.assumed = outer, assumed
    if importer:
        run.frame, run.block, run.statement = importer
        del run.functions.handed_out[handed_out:]  # They run with the module itself.
    return module


def _put_in_declared_names(run: Interpreter, module: Module) -> None:
    """What is declared to be like a library's name is that, whatever its own source says."""
    path = module.source.path
    parts = path.parent.parts if path.stem == "__init__" else (*path.parent.parts, path.stem)
    for dotted, value in run.modules.by_name.items():
        *owner, name = dotted.split(".")
        if isinstance(value, External) and list(parts[-len(owner) :]) == owner:
            module.scope.variables[name] = value


def run_included(run: Interpreter, site: Site) -> None:
    """If a site stands for `%run`, run that file among the names of the notebook."""
    block, including = site.block, run.modules.including
    name = block.includes.get(site.span[0]) if block.includes else None
    source = run.modules.load(block.source, name) if name else None
    if source is None or source.path in including:
        return
    run.functions.called.add(top_level(source))
    outer = run.frame, run.block, run.statement
    notebook = run.frame.module
    run.frame = Frame(Module(source, notebook.scope, notebook.starred), notebook.scope)
    including.append(block.source.path)
    for cell in source.blocks:
        context = run.context
        run.execute_block(cell)
        run.context = context
    including.pop()
    run.frame, run.block, run.statement = outer


def load_module(run: Interpreter, importer: Source, dotted: str) -> Module | None:
    source = run.modules.load(importer, dotted)
    return None if source is None else run_module(run, source, dotted)


def module_attribute(run: Interpreter, module: Module, name: str) -> Value:
    if name in module.scope.variables:
        return module.scope.variables[name]
    is_package = module.source.path.stem == "__init__"
    child = load_module(run, module.source, f".{name}") if is_package else None
    return child or _unbound(run, module, name)


def _dotted(node: cst.CSTNode | None) -> str:
    if isinstance(node, cst.Attribute):
        return f"{_dotted(node.value)}.{node.attr.value}"
    return node.value if isinstance(node, cst.Name) else ""


@handles(STATEMENTS, cst.Import)
def _import(run: Interpreter, node: cst.Import) -> Exit:
    importer = run.frame.module.source
    for alias in node.names:
        dotted = _dotted(alias.name)
        module = load_module(run, importer, dotted)
        if module:
            run.modules.by_name[dotted] = module
        if alias.asname:
            run.bind(_dotted(alias.asname.name), module or External(dotted))
        else:
            top = dotted.partition(".")[0]
            package = module if top == dotted else load_module(run, importer, top)
            run.bind(top, package or External(top))
    return None


@handles(STATEMENTS, cst.ImportFrom)
def _import_from(run: Interpreter, node: cst.ImportFrom) -> Exit:
    importer = run.frame.module
    dotted = "." * len(node.relative) + _dotted(node.module)
    module = load_module(run, importer.source, dotted)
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
            value = load_module(run, importer.source, path) or External(path)
        run.bind(_dotted(alias.asname.name) if alias.asname else name, value)
    return None
