"""Without a supervisor: sends Python's own file functions to the overlay, and refuses the rest."""

from __future__ import annotations

import builtins
import errno
import glob
import io
import os
import pathlib
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, update_wrapper
from threading import local
from typing import Any

from ..protocol import Setup
from . import landlock, native
from .overlay import WRITING, Overlay, error

_DEVICES = ("/dev/null", "/dev/tty", "/dev/std", "/dev/fd/", "/proc/self/fd/", "\\\\.\\")
_NETWORK = {
    f"socket.{name}"
    for name in ("connect", "sendto", "sendmsg", "getaddrinfo", "gethostbyname", "gethostbyaddr")
}
_PROCESSES = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
_CHANGES = {
    f"os.{name}"
    for name in ("remove", "rmdir", "mkdir", "rename", "truncate", "chmod", "chown", "utime")
}


class Patches:
    def __init__(self, setup: Setup, folder: str) -> None:
        self._setup = setup
        self._overlay = Overlay(setup["scratch"], folder)
        self._state = local()
        landlock.restrict(setup["scratch"], setup["allow_network"])
        self._install()
        native.redirect(self)
        sys.addaudithook(self._audit)

    def add_layer(self, folder: str) -> None:
        with self.lifted():
            self._overlay = Overlay(self._setup["scratch"], folder, self._overlay)

    @contextmanager
    def lifted(self, lift: bool = True) -> Iterator[None]:
        """Let this thread see the file system as it is."""
        was, self._state.lifted = self._is_lifted, lift
        try:
            yield
        finally:
            self._state.lifted = was

    def for_reading(self, path: Any, follow: bool = True) -> Any:
        with self.lifted():
            if _is_device(path):
                return path
            place = self._overlay.find(name := self._name(path, follow))
            if os.path.isdir(place):  # native code finds the real files only in the real folder
                *_, place = self._overlay.versions(name)
            return (
                path if place == os.path.abspath(os.fsdecode(path)) and self._is_here() else place
            )

    def for_writing(self, path: Any, keep: bool = True) -> Any:
        with self.lifted():
            return path if _is_device(path) else self._overlay.for_writing(self._name(path), keep)

    @property
    def _is_lifted(self) -> bool:
        return getattr(self._state, "lifted", False)

    def _is_here(self) -> bool:
        return self._overlay.name_of(os.getcwd()) == os.getcwd()

    def _name(self, path: Any, follow: bool = True) -> str:
        if not (text := os.fsdecode(path)):
            raise error(errno.ENOENT, text)
        return self._overlay.resolve(os.path.join(os.getcwd(), text), follow)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if event in _NETWORK and not self._setup["allow_network"]:
            raise PermissionError("leakcheck refused a network call; --allow-network permits it")
        if event in _PROCESSES and not self._setup["allow_subprocesses"]:
            raise PermissionError("leakcheck refused a subprocess; --allow-subprocesses permits it")
        changes = event in _CHANGES or (event == "open" and args[2] & WRITING)
        if changes and not self._is_lifted and not self._is_harmless(event, args[0]):
            raise PermissionError(f"leakcheck refused a change to {args[0]}")

    def _is_harmless(self, event: str, path: Any) -> bool:
        """Whether a change that did not go through the overlay can hurt nothing of the user's."""
        if isinstance(path, int):
            return event in ("open", "os.truncate")  # they need a descriptor that is for writing
        with self.lifted():
            return _is_device(path) or self._overlay.is_private(os.path.realpath(os.fsdecode(path)))

    def _install(self) -> None:
        builtins.open = io.open = opener = self._patched(io.open, self._open)
        replacements: dict[str, Any] = {
            "open": self._os_open,
            **dict.fromkeys(("stat", "access", "chdir", "listxattr", "getxattr"), self._read),
            **dict.fromkeys(("lstat", "readlink"), partial(self._read, follow=False)),
            **dict.fromkeys(("chmod", "chown", "utime", "truncate", "setxattr"), self._change),
            **dict.fromkeys(("remove", "unlink", "rmdir"), self._remove),
            **dict.fromkeys(("rename", "replace"), self._rename),
            **dict.fromkeys(("link", "symlink"), self._link),
            "mkdir": self._mkdir,
            "listdir": self._listdir,
            "scandir": self._scandir,
        }
        for name, replacement in replacements.items():
            if real := getattr(os, name, None):
                setattr(os, name, patched := self._patched(real, replacement))
                for able in (os.supports_follow_symlinks, os.supports_fd):
                    if real in able:
                        able.add(patched)
        for name in ("fchmod", "fchown"):
            setattr(os, name, lambda *_: None)
        # Python 3.10's `pathlib` and 3.13's `glob` keep copies of these functions.
        for holder in filter(None, [vars(pathlib).get("_NormalAccessor"), *_globbers()]):
            for name in replacements.keys() & vars(holder):
                setattr(holder, name, opener if name == "open" else getattr(os, name))
        shutil.rmtree = self._patched(shutil.rmtree, self._remove_tree)

    def _patched(self, real: Any, replacement: Callable[..., Any]) -> Any:
        def call(*args: Any, **kwargs: Any) -> Any:
            for key in ("file", "path"):
                if key in kwargs and not args:
                    args = (kwargs.pop(key),)
            by_descriptor = (args and isinstance(args[0], int)) or kwargs.get("dir_fd")
            if self._is_lifted or by_descriptor:
                return real(*args, **kwargs)
            with self.lifted(replacement != self._open):  # an `opener` is the program's code
                return replacement(real, *args, **kwargs)

        return update_wrapper(_Unbound(call), real)

    def _open(self, real: Any, path: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if "x" in mode and os.path.islink(path):  # it is not followed, even if it leads nowhere
            raise error(errno.EEXIST, path)
        writes = set(mode) & set("wax+")
        target = self.for_writing(path, "w" not in mode) if writes else self.for_reading(path)
        return real(target, mode, *args, **kwargs)

    def _os_open(self, real: Any, path: Any, flags: int, *args: Any, **kwargs: Any) -> Any:
        keep = not flags & os.O_TRUNC
        target = self.for_writing(path, keep) if flags & WRITING else self.for_reading(path)
        return real(target, flags, *args, **kwargs)

    def _read(self, real: Any, path: Any, *args: Any, follow: bool = True, **kwargs: Any) -> Any:
        if real.__name__ == "access":
            with suppress(OSError):
                return real(self.for_reading(path), *args, **kwargs)
            return False
        return real(self.for_reading(path, kwargs.get("follow_symlinks", follow)), *args, **kwargs)

    def _change(self, real: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
        return real(self.for_writing(path), *args, **kwargs)

    def _mkdir(self, real: Any, path: Any, *args: Any, **kwargs: Any) -> None:
        real(self._overlay.for_creating(self._name(path, False)), *args, **kwargs)

    def _link(self, real: Any, source: Any, link: Any, *args: Any, **kwargs: Any) -> None:
        source = self.for_writing(source) if real.__name__ == "link" else source
        real(source, self._overlay.for_creating(self._name(link, False)), *args, **kwargs)

    def _remove(self, real: Any, path: Any, **kwargs: Any) -> None:
        self._overlay.remove(self._name(path, False), real.__name__ == "rmdir")

    def _remove_tree(
        self, real: Any, path: Any, ignore_errors: bool = False, *_: Any, **__: Any
    ) -> None:
        if not ignore_errors:
            self._overlay.require_folder(self._name(path, False))
        self._overlay.discard(self._name(path, False))

    def _rename(self, real: Any, source: Any, target: Any, **kwargs: Any) -> None:
        self._overlay.rename(self._name(source, False), self._name(target, False))

    def _listdir(self, real: Any, path: Any = ".") -> list[Any]:
        if not self._overlay.is_merged(name := self._name(path or ".")):
            return list(real(self.for_reading(path or ".")))
        names = self._overlay.listing(name)
        return list(map(os.fsencode, names)) if isinstance(path, bytes) else names

    def _scandir(self, real: Any, path: Any = ".") -> Any:
        if self.for_reading(path or ".") is path and not self._overlay.is_merged(self._name(path)):
            return real(path)
        names = self._overlay.listing(self._name(path or "."))
        return _Entries([_Entry(os.path.join(os.fsdecode(path), name)) for name in names])


def _is_device(path: Any) -> bool:
    return isinstance(path, int) or os.fsdecode(path).startswith(_DEVICES)


def _globbers() -> list[Any]:
    return [value for name, value in vars(glob).items() if name.endswith("Globber")]


class _Unbound:
    """Like a built-in function, it does not become a method when a class holds it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._function(*args, **kwargs)


class _Entry:
    """An `os.DirEntry` that looks through the overlay."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.name = os.path.basename(path)

    def __fspath__(self) -> str:
        return self.path

    def __getattr__(self, name: str) -> Any:
        return lambda **_: getattr(pathlib.Path(self.path), name, bool)()


class _Entries:
    def __init__(self, entries: list[_Entry]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> _Entries:
        return self

    def __next__(self) -> _Entry:
        return next(self._entries)

    def __enter__(self) -> _Entries:
        return self

    def close(self, *error: object) -> None:
        pass

    __exit__ = close
