"""`older_kernel.py NUMBER COMMAND...` runs a command for which one system call does not exist."""

import ctypes
import errno
import os
import struct
import sys

load, if_equal, answer = 0x20, 0x15, 0x06
steps = [
    (load, 0, 0, 0),
    (if_equal, 0, 1, int(sys.argv[1])),
    (answer, 0, 0, 0x00050000 | errno.ENOSYS),
    (answer, 0, 0, 0x7FFF0000),
]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
prctl = ctypes.CDLL(None).prctl
prctl(38, *map(ctypes.c_ulong, (1, 0, 0, 0)))
assert prctl(22, ctypes.c_ulong(2), struct.pack("HP", len(steps), ctypes.addressof(code))) == 0
os.execv(sys.argv[2], sys.argv[2:])
