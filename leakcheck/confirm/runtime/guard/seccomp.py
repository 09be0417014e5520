"""A seccomp filter that stops some system calls until a supervisor has answered them.

See seccomp_unotify(2). It needs no privileges, and Docker's default profile permits it.
"""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import struct
from collections.abc import Sequence
from typing import NamedTuple

LAZY = range(768, 1024)
"""The descriptors of large files that are open for writing, and not copied until written to."""

# Each call's number on x86-64 and on 64-bit Arm, which lacks the older forms.
_TABLE = """
    open 2 -  creat 85 -  openat 257 56  openat2 437 437  io_uring_setup 425 425  seccomp 317 277
    stat 4 -  lstat 6 -  fstat 5 80  newfstatat 262 79  statx 332 291  statfs 137 43
    access 21 -  faccessat 269 48  faccessat2 439 439  readlink 89 -  readlinkat 267 78
    getdents64 217 61  getcwd 79 17  chdir 80 49  fchdir 81 50
    mkdir 83 -  mkdirat 258 34  rmdir 84 -  unlink 87 -  unlinkat 263 35  mknod 133 -
    mknodat 259 33  rename 82 -  renameat 264 38  renameat2 316 276  link 86 -  linkat 265 37
    symlink 88 -  symlinkat 266 36  chmod 90 -  fchmod 91 52  fchmodat 268 53  fchmodat2 452 452
    truncate 76 45  utimensat 280 88  utime 132 -  utimes 235 -  futimesat 261 -
    chown 92 -  lchown 94 -  fchown 93 55  fchownat 260 54
    setxattr 188 5  lsetxattr 189 6  fsetxattr 190 7  getxattr 191 8  lgetxattr 192 9
    listxattr 194 11  llistxattr 195 12  removexattr 197 14  lremovexattr 198 15
    fremovexattr 199 16  kill 62 129  socket 41 198  bind 49 200  connect 42 203
    write 1 64  writev 20 66  pwrite64 18 68  pwritev 296 70  pwritev2 328 287  ftruncate 77 46
    fallocate 285 47  fcntl 72 25  flock 73 32  dup 32 23  dup2 33 -  dup3 292 24  mmap 9 222
    sendfile 40 71  splice 275 76  copy_file_range 326 285  mount 165 40  umount2 166 39
    mq_open 240 180  mq_unlink 241 181  msgget 68 186  semget 64 190  shmget 29 194
""".split()
_MACHINES = {"x86_64": (1, 0xC000003E), "aarch64": (2, 0xC00000B7)}
_COLUMN, _ARCHITECTURE = _MACHINES.get(os.uname().machine, (1, 0))
NUMBERS = {
    name: int(number)
    for name, number in zip(_TABLE[::3], _TABLE[_COLUMN::3], strict=True)
    if number != "-"
}
_FIRST_UNKNOWN = 463
"""From here on are calls that libraries do without, and that might change a file."""

_ANSWERS = {
    0: "chown lchown fchown fchownat utime utimes futimesat",
    errno.ENOSYS: "openat2 io_uring_setup fchmodat2",
    errno.ENOTSUP: " ".join(name for name in NUMBERS if name.endswith("xattr")),
    errno.EPERM: "mount umount2 mq_open mq_unlink msgget semget shmget",
}
"""Calls that do nothing, by the error that they give."""
DESCRIPTOR_AT = {
    **dict.fromkeys("write writev pwrite64 pwritev pwritev2 ftruncate fallocate".split(), 0),
    **dict.fromkeys("fcntl flock dup dup2 dup3 sendfile".split(), 0),
    **{"splice": 2, "copy_file_range": 2, "mmap": 4},
}
"""Calls that are stopped only for a lazy descriptor, with its place among their arguments."""

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_ALLOW, _NOTIFY, _FAIL = 0x7FFF0000, 0x7FC00000, 0x00050000
_RECEIVE, _SEND, _ADD_DESCRIPTOR, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40182103, 0x40082104
_SET_FILTER, _NEW_LISTENER, _WAIT_KILLABLE, _NO_NEW_PRIVILEGES = 1, 8, 32, 38

_libc = ctypes.CDLL(None, use_errno=True)
_libc.syscall.restype = ctypes.c_long


def system_call(number: int, *arguments: object) -> int:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    result: int = _libc.syscall(ctypes.c_long(number), *words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def as_int(argument: int) -> int:
    """A C `int`, whose register may hold anything in its upper half."""
    return ctypes.c_int(argument).value


def set_option(option: int, value: int) -> None:
    _libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def install(stopped: Sequence[str]) -> int:
    """Filter this process and its children for good. Gives the descriptor to listen on."""
    if not _ARCHITECTURE or ctypes.sizeof(ctypes.c_long) != 8:
        raise OSError(errno.ENOSYS, "this kind of processor is not supported")
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *i) for i in _filter(stopped)))
    program = struct.pack("HP", len(code) // 8, ctypes.addressof(code))
    set_option(_NO_NEW_PRIVILEGES, 1)
    try:
        return system_call(NUMBERS["seccomp"], _SET_FILTER, _NEW_LISTENER | _WAIT_KILLABLE, program)
    except OSError:  # before Linux 5.19, a signal can interrupt a call that is being answered
        return system_call(NUMBERS["seccomp"], _SET_FILTER, _NEW_LISTENER, program)


def _filter(stopped: Sequence[str]) -> list[tuple[int, int, int, int]]:
    unknown = (_RETURN, 0, 0, _FAIL | errno.ENOSYS)
    notify, allow = (_RETURN, 0, 0, _NOTIFY), (_RETURN, 0, 0, _ALLOW)
    bodies = {name: [notify] for name in stopped}
    for error, names in _ANSWERS.items():
        bodies |= {name: [(_RETURN, 0, 0, _FAIL | error)] for name in names.split()}
    for name, at in DESCRIPTOR_AT.items():
        is_lazy = [(_IF_AT_LEAST, 2, 0, LAZY.stop), (_IF_AT_LEAST, 0, 1, LAZY.start)]
        bodies[name] = [(_LOAD, 0, 0, 16 + 8 * at), *is_lazy, notify, allow]
    code = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, _ARCHITECTURE), unknown]
    code += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _FIRST_UNKNOWN), unknown]
    for name, body in bodies.items():
        code += [(_IF_EQUAL, 0, len(body), NUMBERS[name]), *body] if name in NUMBERS else []
    return [*code, allow]


class Request(NamedTuple):
    """A system call that waits for its answer."""

    listener: int
    id: int
    thread: int
    number: int
    arguments: Sequence[int]

    def answer(self, value: int | None, error: int = 0) -> None:
        """Give the call's result. None lets the kernel carry it out."""
        reply = struct.pack("QqiI", self.id, value or 0, -error, value is None)
        fcntl.ioctl(self.listener, _SEND, reply)

    def give(self, descriptor: int, flags: int, number: int | None = None) -> int:
        """Move one of our descriptors to the caller, and give its number there."""
        fields = (self.id, number is not None, descriptor, number or 0, flags & os.O_CLOEXEC)
        try:
            order = bytearray(struct.pack("QIIII", *fields))
            return int(fcntl.ioctl(self.listener, _ADD_DESCRIPTOR, order))
        finally:
            os.close(descriptor)

    def read(self, address: int, size: int) -> bytes:
        memory = os.open(f"/proc/{self.thread}/mem", os.O_RDONLY)
        try:
            return os.pread(memory, size, address)
        finally:
            os.close(memory)

    def text(self, address: int) -> str:
        return os.fsdecode(self.read(address, 4096).partition(b"\0")[0])

    def write(self, address: int, content: bytes) -> int:
        with open(f"/proc/{self.thread}/mem", "wb", buffering=0) as memory:
            return os.pwrite(memory.fileno(), content, address)


def receive(listener: int) -> Request:
    notice = bytearray(80)
    fcntl.ioctl(listener, _RECEIVE, notice)
    id_, thread, number, *arguments = struct.unpack("QI4xi12x6q", notice)
    return Request(listener, id_, thread, number, arguments)


def hurry(listener: int) -> None:
    """Have caller and supervisor take turns on one core, which Linux 6.6 and later can."""
    _libc.ioctl(listener, ctypes.c_ulong(_SET_FLAGS), ctypes.c_ulong(1))
