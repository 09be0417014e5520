"""Started as a script: loads the package around it under a private name, and calls into it."""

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
    module, function = sys.argv[1].split(":")
    getattr(importlib.import_module(f"_leakcheck.{module}"), function)(*sys.argv[2:])
