"""Runs commands in forks of a process that has imported the libraries, as importing takes longest.

It reads one request a line, and answers with the exit status. The interpreters that `confirm`
starts for the program are such forks too; all else is as in a command that was started afresh.
"""

import gc
import importlib
import json
import os
import pkgutil
import runpy
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

import leakcheck
from leakcheck.confirm import runtime, workers

LIBRARIES = """
    pandas imblearn.over_sampling imblearn.pipeline sklearn.datasets sklearn.ensemble
    sklearn.feature_selection sklearn.impute sklearn.naive_bayes sklearn.neighbors
    leakcheck.cli leakcheck.confirm.command leakcheck.confirm.harness leakcheck.confirm.report
""".split()


def become(arguments, environment):
    """Do as `python ARGUMENTS` would, and never return."""
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir, status = None, 0
    sys.dont_write_bytecode = "PYTHONDONTWRITEBYTECODE" in environment
    gc.enable()
    try:
        if arguments[0] == "-m":
            sys.argv = arguments[1:]
            runpy.run_module(arguments[1], run_name="__main__")
        else:
            sys.argv = arguments
            runpy.run_path(arguments[0], run_name="__main__")
    except SystemExit as done:
        status = done.code or 0
    except BaseException:
        traceback.print_exc()
        status = 1
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


class Popen(subprocess.Popen):
    def __init__(self, command, **options):
        def instead_of_exec():
            kept = {0, 1, 2, *options.get("pass_fds", ())}
            for number in {*map(int, os.listdir("/dev/fd"))} - kept:
                os.closerange(number, number + 1)
            become(command[1:], options.get("env", dict(os.environ)))

        is_worker = command[0] == sys.executable and "worker:main" in command
        super().__init__(command, **options, **{"preexec_fn": instead_of_exec} if is_worker else {})


def warm_up():
    modules = pkgutil.walk_packages(runtime.__path__, f"{runtime.__name__}.")
    for name in [*LIBRARIES, *(module.name for module in modules)]:
        importlib.import_module(name)
    leakcheck.check([Path(__file__).parents[2] / "fixtures/several"])
    workers.can_supervise()
    subprocess.Popen = Popen
    gc.freeze()


def serve():
    for line in sys.stdin:
        arguments, folder, environment, *outputs = json.loads(line)
        if (child := os.fork()) == 0:
            os.chdir(folder)
            for number, path in enumerate([os.devnull, *outputs]):
                os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), number)
            become(arguments, environment)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    warm_up()
    serve()
