"""Started as a script: loads the package around it under a private name, and runs the worker."""

import importlib.util
import os
import sys

if __name__ == "__main__":
    folder = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [path for path in sys.path if os.path.realpath(path) != os.path.realpath(folder)]
    spec = importlib.util.spec_from_file_location("_leakcheck", os.path.join(folder, "__init__.py"))
    assert spec and spec.loader
    sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    importlib.import_module("_leakcheck.worker").main(*sys.argv[1:])
