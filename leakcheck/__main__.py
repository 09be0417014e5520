"""Starts the command, and spares a check the work that a short process does not need."""

import gc
import os
import sys


def run() -> None:
    gc.disable()  # libcst makes millions of objects; the long-lived commands turn it on again
    from leakcheck.cli import main

    try:
        main(prog_name="leakcheck")
    except SystemExit as done:
        if gc.isenabled() or not isinstance(done.code, int):
            raise
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(done.code)  # without freeing those objects one by one


if __name__ == "__main__":
    run()
