"""Carries out a program's system calls on files, in its overlay.

Each public method of `FileCall` answers the call of its name. It gives the result, raises the
error, or gives None to leave the call to the kernel.
"""

from __future__ import annotations

import contextlib
import ctypes
import errno
import fcntl
import mmap
import os
import re
import stat
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .overlay import WRITING, Overlay, error, within
from .seccomp import DESCRIPTOR_AT, LAZY, NUMBERS, Request, as_int, system_call

_HERE = -100
_NO_FOLLOW, _REMOVE_FOLDER, _FOLLOW, _NO_REPLACE = 0x100, 0x200, 0x400, 1
_LARGE = 8 << 20
_DESCRIPTOR = re.compile(r"/proc/(?:thread-)?self/fd/(\d+)(/.*)?")
_OWN_PROCESS = ("/proc/self/", "/proc/thread-self/")
_LOCKING = (fcntl.F_SETLK, fcntl.F_SETLKW, 37, 38)  # and those of an open file description

OLDER_FORMS: dict[str, Callable[..., tuple[Any, ...]]] = {
    "open": lambda path, flags, mode, *_: ("openat", _HERE, path, flags, mode),
    "creat": lambda path, mode, *_: (
        ("openat", _HERE, path, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, mode)
    ),
    "stat": lambda path, out, *_: ("newfstatat", _HERE, path, out, 0),
    "lstat": lambda path, out, *_: ("newfstatat", _HERE, path, out, _NO_FOLLOW),
    "fstat": lambda file, out, *_: ("newfstatat", file, 0, out, 0),
    "access": lambda path, mode, *_: ("faccessat2", _HERE, path, mode, 0),
    "faccessat": lambda at, path, mode, *_: ("faccessat2", at, path, mode, 0),
    "readlink": lambda path, out, size, *_: ("readlinkat", _HERE, path, out, size),
    "mkdir": lambda path, mode, *_: ("mkdirat", _HERE, path, mode),
    "mknod": lambda path, mode, *_: ("mknodat", _HERE, path, mode),
    "rmdir": lambda path, *_: ("unlinkat", _HERE, path, _REMOVE_FOLDER),
    "unlink": lambda path, *_: ("unlinkat", _HERE, path, 0),
    "rename": lambda old, new, *_: ("renameat2", _HERE, old, _HERE, new, 0),
    "renameat": lambda *given: ("renameat2", *given[:4], 0),
    "link": lambda old, new, *_: ("linkat", _HERE, old, _HERE, new, 0),
    "symlink": lambda text, path, *_: ("symlinkat", text, _HERE, path),
    "chmod": lambda path, mode, *_: ("fchmodat", _HERE, path, mode),
    "fchmod": lambda file, mode, *_: ("fchmodat", file, 0, mode),
}
READING = set("newfstatat statx statfs faccessat2 readlinkat getdents64 getcwd".split())
"""Calls that the kernel can answer as long as the program has changed nothing."""


@dataclass
class Process:
    pid: int
    overlay: Overlay
    folder: str | None = None
    """Its working directory, if that is not a real one, so that the kernel cannot be told."""
    lazy: set[str] = field(default_factory=set)
    """The names that it has open for writing, and that have not been copied."""
    listings: dict[int, list[str]] = field(default_factory=dict)
    """By descriptor, the entries of a merged folder that it has yet to read."""


class FileCall:
    def __init__(self, request: Request, process: Process) -> None:
        self._request, self._process, self._overlay = request, process, process.overlay

    def openat(self, at: int, path: int, flags: int, mode: int, *_: int) -> int | None:
        flags, writes = as_int(flags), flags & WRITING
        if not writes and (not self._overlay.has_changes or self._is_of_a_library(at, path)):
            return None
        is_new = flags & os.O_CREAT and flags & os.O_EXCL
        name = self._name(at, path, follow=not (flags & os.O_NOFOLLOW or is_new))
        if within(name, "/proc") or within(name, "/sys"):
            if writes and not name.startswith(_OWN_PROCESS):
                raise error(errno.EACCES)
            return None
        place = next(self._overlay.versions(name), None)
        kind = os.lstat(place) if place else None
        if kind and stat.S_IFMT(kind.st_mode) not in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK):
            if writes and not (stat.S_ISCHR(kind.st_mode) or self._overlay.is_private(name)):
                raise error(errno.EACCES)
            return None
        if flags & os.O_CREAT and self._request.text(path).endswith("/"):
            raise error(errno.EISDIR)
        if is_new:
            place = self._overlay.for_creating(name)
        elif not (writes and (place or flags & os.O_CREAT)):
            place = self._overlay.find(name)
            if flags & os.O_PATH and place == name and self._is_direct(at, path, name):
                return None
            if flags & os.O_PATH and os.path.islink(place):
                raise error(errno.ENOTSUP)  # what `lchmod`, which asks for this, would give anyway
        elif place and kind and (number := self._open_lazily(name, place, kind, flags)):
            return number
        else:
            place = self._overlay.for_writing(name, keep=not flags & os.O_TRUNC)
        # The kernel cannot hand over a descriptor that is only a path.
        descriptor = os.open(place, flags & ~os.O_PATH | os.O_NOFOLLOW, as_int(mode))
        number = self._request.give(descriptor, flags)
        self._process.listings.pop(number, None)
        return number

    def newfstatat(self, at: int, path: int, out: int, flags: int, *_: int) -> int | None:
        if self._is_of_a_library(at, path):
            return None
        size = 144 if os.uname().machine == "x86_64" else 128
        if not (found := self._status("newfstatat", at, path, flags, size)):
            return None
        if origin := found[1]:
            struct.pack_into("QQ", found[0], 0, origin.st_dev, origin.st_ino)
        self._request.write(out, found[0].raw)
        return 0

    def statx(self, at: int, path: int, flags: int, mask: int, out: int, *_: int) -> int | None:
        if not (found := self._status("statx", at, path, flags, 256, mask)):
            return None
        if origin := found[1]:
            struct.pack_into("Q", found[0], 32, origin.st_ino)
            struct.pack_into("II", found[0], 136, os.major(origin.st_dev), os.minor(origin.st_dev))
        self._request.write(out, found[0].raw)
        return 0

    def statfs(self, path: int, out: int, *_: int) -> int | None:
        if not (place := self._place(_HERE, path)):
            return None
        buffer = ctypes.create_string_buffer(120)
        system_call(NUMBERS["statfs"], os.fsencode(place), buffer)
        self._request.write(out, buffer.raw)
        return 0

    def faccessat2(self, at: int, path: int, mode: int, flags: int, *_: int) -> int | None:
        if not (place := self._place(at, path, flags)):
            return None
        if not os.access(place, as_int(mode), follow_symlinks=False):
            raise error(errno.EACCES)
        return 0

    def readlinkat(self, at: int, path: int, out: int, size: int, *_: int) -> int | None:
        if not (place := self._place(at, path, _NO_FOLLOW)):
            return None
        return self._request.write(out, os.fsencode(os.readlink(place))[: as_int(size)])

    def getdents64(self, file: int, out: int, size: int, *_: int) -> int | None:
        file, listings = as_int(file), self._process.listings
        if file not in listings:
            name = self._overlay.name_of(self._link(f"fd/{file}"))
            if self._about(file)["pos"] != "0" or not self._overlay.is_merged(name):
                return None
            listings[file] = [".", "..", *self._overlay.listing(name)][::-1]
        content, left = b"", listings[file]
        while left and len(content) + len(entry := _directory_entry(left[-1])) <= as_int(size):
            content += entry
            left.pop()
        if not content:
            del listings[file]
        return self._request.write(out, content)

    def getcwd(self, out: int, size: int, *_: int) -> int | None:
        name = os.fsencode(self._overlay.name_of(self._folder(_HERE))) + b"\0"
        if len(name) > size:
            raise error(errno.ERANGE)
        return self._request.write(out, name)

    def chdir(self, path: int, *_: int) -> int | None:
        name = self._name(_HERE, path)
        self._overlay.require_folder(name)
        if within(name, "/proc") or os.path.isdir(name) and self._is_direct(_HERE, path, name):
            return self.fchdir()
        self._process.folder = name
        return 0

    def fchdir(self, *_: int) -> int | None:
        self._process.folder = None
        return None

    def mkdirat(self, at: int, path: int, mode: int, *_: int) -> int:
        os.mkdir(self._overlay.for_creating(self._name(at, path, False)), as_int(mode))
        return 0

    def mknodat(self, at: int, path: int, mode: int, *_: int) -> int:
        if not self._overlay.is_private(name := self._name(at, path, False)):
            raise error(errno.EPERM)  # only the kernel can open a pipe, and it sees no copy
        os.mknod(name, as_int(mode))
        return 0

    def unlinkat(self, at: int, path: int, flags: int, *_: int) -> int:
        self._overlay.remove(self._name(at, path, False), bool(flags & _REMOVE_FOLDER))
        return 0

    def renameat2(self, at: int, old: int, new_at: int, new: int, flags: int, *_: int) -> int:
        source, target = self._name(at, old, False), self._name(new_at, new, False)
        if as_int(flags) & ~_NO_REPLACE:
            raise error(errno.EINVAL)
        if flags & _NO_REPLACE and self._overlay.exists(target):
            raise error(errno.EEXIST)
        self._overlay.rename(source, target)
        return 0

    def linkat(self, at: int, old: int, new_at: int, new: int, flags: int, *_: int) -> int:
        source = self._copy(at, old, bool(flags & _FOLLOW))
        target = self._overlay.for_creating(self._name(new_at, new, False))
        os.link(source, target, follow_symlinks=False)
        return 0

    def symlinkat(self, text: int, at: int, path: int, *_: int) -> int:
        place = self._overlay.for_creating(self._name(at, path, False))
        os.symlink(self._request.text(text), place)
        return 0

    def fchmodat(self, at: int, path: int, mode: int, *_: int) -> int:
        if not self._is_nameless(at, path):
            os.chmod(self._copy(at, path), as_int(mode))
        return 0

    def truncate(self, path: int, size: int, *_: int) -> int:
        os.truncate(self._copy(_HERE, path), size)
        return 0

    def utimensat(self, at: int, path: int, times: int, flags: int, *_: int) -> int:
        if self._is_nameless(at, path):
            return 0
        place = os.fsencode(self._copy(at, path, not flags & _NO_FOLLOW))
        given = self._request.read(times, 32) if times else None
        return system_call(NUMBERS["utimensat"], _HERE, place, given, _NO_FOLLOW)

    def on_lazy(self, call: str) -> int | None:
        """Copy a lazy descriptor's file, and put the copy in its place, if the call may write."""
        arguments = [as_int(argument) for argument in self._request.arguments]
        place = self._link(f"fd/{arguments[DESCRIPTOR_AT[call]]}")
        name = self._overlay.name_of(place)
        if name not in self._process.lazy or self._overlay.is_private(place):
            return None
        if call == "flock" or call == "fcntl" and arguments[1] in _LOCKING:
            return 0  # nobody else uses the copy, and the original is not ours to lock
        if call == "fcntl" and arguments[1] not in (fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC):
            return None
        if call == "mmap" and not arguments[3] & mmap.MAP_SHARED:
            return None
        copy = self._overlay.for_writing(name)
        for number in map(int, os.listdir(f"/proc/{self._request.thread}/fd")):
            if number in LAZY and self._link(f"fd/{number}") == place:
                about, descriptor = self._about(number), os.open(copy, os.O_RDWR)
                os.lseek(descriptor, int(about["pos"]), os.SEEK_SET)
                self._request.give(descriptor, int(about["flags"], 8), number)
        return None

    def _open_lazily(self, name: str, place: str, kind: os.stat_result, flags: int) -> int | None:
        """Databases are opened for writing even to be read, and a copy can take minutes."""
        is_update = flags & WRITING & ~os.O_CREAT == os.O_RDWR
        if not is_update or kind.st_size < _LARGE or self._overlay.is_private(place):
            return None
        taken = os.listdir(f"/proc/{self._request.thread}/fd")
        for number in [number for number in LAZY if str(number) not in taken][:1]:
            with contextlib.suppress(OSError):  # the caller may have a low limit on descriptors
                self._request.give(os.open(place, os.O_RDONLY | os.O_NOFOLLOW), flags, number)
                self._process.lazy.add(name)
                return number
        return None

    def _status(
        self, call: str, at: int, path: int, flags: int, size: int, *mask: int
    ) -> tuple[ctypes.Array[ctypes.c_char], os.stat_result | None] | None:
        """A file's status, and the original whose identity it keeps if it is a copy."""
        if path and self._request.text(path) or as_int(at) == _HERE:
            place, flags = self._place(at, path, flags), _NO_FOLLOW
        else:
            place, flags = f"/proc/{self._request.thread}/fd/{as_int(at)}", 0
            place = place if os.path.exists(place) else None
        if not place:
            return None
        buffer = ctypes.create_string_buffer(size)
        rest = (flags, *mask, buffer) if mask else (buffer, flags)
        system_call(NUMBERS[call], _HERE, os.fsencode(place), *rest)
        return buffer, self._overlay.origin(os.stat(place, follow_symlinks=not flags))

    def _place(self, at: int, path: int, flags: int = 0) -> str | None:
        """Where to read a path, or None if that is for the kernel to say."""
        name = self._name(at, path, not flags & _NO_FOLLOW)
        return None if within(name, "/proc") else self._overlay.find(name)

    def _copy(self, at: int, path: int, follow: bool = True) -> str:
        """The copy of a file that exists."""
        self._overlay.find(name := self._name(at, path, follow))
        return self._overlay.for_writing(name)

    def _name(self, at: int, path: int, follow: bool = True) -> str:
        text = self._request.text(path) if path else "."
        if not text:
            raise error(errno.ENOENT)
        full = text if text.startswith("/") else f"{self._folder(at)}/{text}"
        name = self._overlay.resolve(full, follow)
        if (found := _DESCRIPTOR.fullmatch(name)) and int(found[1]) > 2 and (follow or found[2]):
            if os.path.lexists(place := self._link(f"fd/{found[1]}")):
                return self._overlay.resolve(place + (found[2] or ""), follow)
        return name

    def _folder(self, at: int) -> str:
        if as_int(at) == _HERE:
            return self._process.folder or self._link("cwd")
        return self._link(f"fd/{as_int(at)}")

    def _is_of_a_library(self, at: int, path: int) -> bool:
        """A quick way past the thousands of calls that imports make."""
        text = path and self._request.text(path) or self._folder(at)
        return text.startswith(self._overlay.untouched) and "/../" not in text

    def _is_direct(self, at: int, path: int, name: str) -> bool:
        """Whether the kernel, which knows of no overlay, takes a path to mean the same."""
        start = self._link("cwd") if as_int(at) == _HERE else self._folder(at)
        real = os.path.join(start, self._request.text(path))
        return os.path.lexists(real) and name in (os.path.realpath(real), os.path.normpath(real))

    def _is_nameless(self, at: int, path: int) -> bool:
        """Whether it is the descriptor of a pipe, a terminal or a file that has been removed."""
        return not (path or os.path.isfile(place := self._folder(at)) or os.path.isdir(place))

    def _link(self, entry: str) -> str:
        try:
            return os.readlink(f"/proc/{self._request.thread}/{entry}")
        except FileNotFoundError:
            raise error(errno.EBADF) from None

    def _about(self, number: int) -> dict[str, str]:
        with open(f"/proc/{self._request.thread}/fdinfo/{number}") as lines:
            return {key: value.strip() for key, _, value in (n.partition(":") for n in lines)}


def _directory_entry(name: str) -> bytes:
    """It leaves the file's type unknown, so that a reader who cares asks for its status."""
    text = os.fsencode(name)
    size = (len(text) + 27) // 8 * 8
    return (struct.pack("QqHB", 1, 0, size, 0) + text).ljust(size, b"\0")
