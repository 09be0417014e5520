"""Cleans up after `leakcheck confirm`, however it ends.

Run as a script, in a session of its own. It reads the ids of process groups until the command's end
closes the pipe, then kills them and removes the scratch folder.
"""

import contextlib
import os
import shutil
import signal
import sys
import time


def main(scratch: str) -> None:
    for group in [int(line) for line in sys.stdin]:
        with contextlib.suppress(OSError):
            _end(group)
    for _ in range(50):  # a dying process may still write a file
        shutil.rmtree(scratch, onerror=_unlock)
        if not os.path.exists(scratch):
            break
        time.sleep(0.02)


def _end(group: int) -> None:
    """Its leader goes first: a supervisor also ends the processes that have left the group."""
    with contextlib.suppress(OSError):
        os.kill(group, signal.SIGTERM)
        for _ in range(0 if sys.platform == "win32" else 200):
            os.kill(group, 0)
            time.sleep(0.005)
    if sys.platform != "win32":
        os.killpg(group, signal.SIGKILL)


def _unlock(function: object, path: str, error: object) -> None:
    for locked in (os.path.dirname(path), path):
        if locked.startswith(sys.argv[1]) and not os.path.islink(locked):
            with contextlib.suppress(OSError):
                os.chmod(locked, 0o700)


if __name__ == "__main__":
    main(sys.argv[1])
