"""Linux's Landlock, a second line of defence against the writes of native code."""

from __future__ import annotations

import ctypes
import os
import struct
import sys

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_NO_NEW_PRIVILEGES = 38
_WRITE_FILE = 1 << 1
_REMOVE_AND_MAKE = sum(1 << bit for bit in range(4, 13))
_REFER, _TRUNCATE = 1 << 13, 1 << 14
_CONNECT_TCP = 1 << 1


def restrict(writable: str, allow_network: bool) -> None:
    """Confine this process and its children for good, where the kernel can."""
    if sys.platform != "linux":
        return
    libc = ctypes.CDLL(None)
    version = libc.syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), 1)
    if version < 2:  # the first version forbids every move between folders
        return
    to_files = _WRITE_FILE | (_TRUNCATE if version >= 3 else 0)
    everything = to_files | _REMOVE_AND_MAKE | _REFER
    handled = struct.pack("QQ", everything, 0 if allow_network or version < 4 else _CONNECT_TCP)
    ruleset = libc.syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0)
    # Devices include the GPU. `multiprocessing` makes its locks in /dev/shm, under new names.
    for path, access in ((writable, everything), ("/dev", to_files), ("/dev/shm", everything)):
        if os.path.isdir(path):
            folder = os.open(path, os.O_PATH)
            libc.syscall(_ADD_RULE, ruleset, 1, struct.pack("=Qi", access, folder), 0)
            os.close(folder)
    libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    libc.syscall(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
