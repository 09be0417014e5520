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
            if sys.platform == "win32":
                os.kill(group, signal.SIGTERM)
            else:
                os.killpg(group, signal.SIGKILL)
    for _ in range(50):  # a dying process may still write a file
        shutil.rmtree(scratch, onerror=_unlock)
        if not os.path.exists(scratch):
            break
        time.sleep(0.02)


def _unlock(function: object, path: str, error: object) -> None:
    for locked in (os.path.dirname(path), path):
        if locked.startswith(sys.argv[1]) and not os.path.islink(locked):
            with contextlib.suppress(OSError):
                os.chmod(locked, 0o700)


if __name__ == "__main__":
    main(sys.argv[1])
