"""A copy-on-write view of the file system: the program reads its files, and writes to copies."""

from __future__ import annotations

import builtins
import errno
import io
import os
import pathlib
import shutil
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, update_wrapper
from threading import local
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_DEVICES = ("/dev/null", "/dev/tty", "/dev/std", "/dev/fd/", "/proc/self/fd/", "\\\\.\\")


def _error(code: int, path: Any) -> OSError:
    return OSError(code, os.strerror(code), os.fspath(path))


class Overlay:
    """Layers of changes over the real files. Each layer mirrors their absolute paths."""

    def __init__(self) -> None:
        self._layers: list[str] = []
        self._temporary = ""
        self._removed: set[str] = set()
        """Paths at and below which only the top layer counts."""
        self._state = local()

    def add_layer(self, folder: str) -> None:
        """Send all further writes to a new folder."""
        with self.lifted():
            self._layers.insert(0, os.path.join(folder, "files"))
            self._temporary = os.path.join(folder, "tmp")
            os.makedirs(self._layers[0])
            os.makedirs(self._temporary)
        tempfile.tempdir = os.environ["TMPDIR"] = self._temporary

    @contextmanager
    def lifted(self, lift: bool = True) -> Iterator[None]:
        """Let this thread see the file system as it is."""
        was, self._state.lifted = self.is_lifted, lift
        try:
            yield
        finally:
            self._state.lifted = was

    @property
    def is_lifted(self) -> bool:
        return getattr(self._state, "lifted", False)

    def is_private(self, path: Any) -> bool:
        """Whether a write there can harm nothing of the user's."""
        if isinstance(path, int) or os.fsdecode(path).startswith(_DEVICES):
            return True
        with self.lifted():
            real = os.path.realpath(os.fsdecode(path)) + os.sep
        return real.startswith((self._layers[0] + os.sep, self._temporary + os.sep))

    def for_reading(self, path: Any, follow: bool = True) -> Any:
        with self.lifted():
            if isinstance(path, int) or not self._has_changes():
                return path
            name = self._name(path, follow)
            if versions := list(self._versions(name)):
                # Of a folder, the oldest: native code finds the real files only in the real one.
                found = versions[-1 if os.path.isdir(versions[0]) else 0]
                return path if found == name else found
            if self._is_removed(name):
                raise _error(errno.ENOENT, path)
            return path

    def for_writing(self, path: Any, keep: bool = True, follow: bool = True) -> Any:
        """The copy to write to. With `keep`, it starts with the file's content."""
        if self.is_private(path) and not self._in_layer(path):
            return path
        with self.lifted():
            name = self._name(path, follow)
            if not any(map(os.path.isdir, self._versions(os.path.dirname(name)))):
                raise _error(errno.ENOENT, path)
            copy = self._mirror(self._layers[0], name)
            os.makedirs(os.path.dirname(copy), exist_ok=True)
            current = next(self._versions(name), copy)
            if current != copy and os.path.isdir(current):
                os.mkdir(copy)
            elif current != copy and keep and os.path.isfile(current):
                shutil.copy2(current, copy)
            return copy

    def install(self) -> None:
        opener = self._patched(io.open, self._open)
        builtins.open = io.open = opener
        accessor = getattr(pathlib, "_NormalAccessor", None)  # Python 3.10 keeps its own copies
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
        for name in replacements.keys() & vars(accessor or object):
            setattr(accessor, name, opener if name == "open" else getattr(os, name))
        shutil.rmtree = self._patched(shutil.rmtree, self._remove)

    def _patched(self, real: Any, replacement: Callable[..., Any]) -> Any:
        def call(*args: Any, **kwargs: Any) -> Any:
            for key in ("file", "path"):
                if key in kwargs and not args:
                    args = (kwargs.pop(key),)
            by_descriptor = (args and isinstance(args[0], int)) or kwargs.get("dir_fd")
            if self.is_lifted or by_descriptor:
                return real(*args, **kwargs)
            return replacement(real, *args, **kwargs)

        return update_wrapper(_Unbound(call), real)

    def _open(self, real: Any, path: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        writes = set(mode) & set("wax+")
        target = self.for_writing(path, "w" not in mode) if writes else self.for_reading(path)
        return real(target, mode, *args, **kwargs)

    def _os_open(self, real: Any, path: Any, flags: int, *args: Any, **kwargs: Any) -> Any:
        keep = not flags & os.O_TRUNC
        target = self.for_writing(path, keep) if flags & WRITING else self.for_reading(path)
        return real(target, flags, *args, **kwargs)

    def _read(self, real: Any, path: Any, *args: Any, follow: bool = True, **kwargs: Any) -> Any:
        return real(self.for_reading(path, kwargs.get("follow_symlinks", follow)), *args, **kwargs)

    def _change(self, real: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
        return real(self.for_writing(path), *args, **kwargs)

    def _mkdir(self, real: Any, path: Any, *args: Any, **kwargs: Any) -> None:
        if os.path.lexists(path):
            raise _error(errno.EEXIST, path)
        real(self.for_writing(path), *args, **kwargs)

    def _link(self, real: Any, source: Any, link: Any, *args: Any, **kwargs: Any) -> None:
        if real.__name__ == "link":  # a hard link would let a write through to the original
            shutil.copyfile(source, link)
        else:
            real(source, self.for_writing(link, follow=False), *args, **kwargs)

    def _remove(self, real: Any, path: Any, *args: Any, **kwargs: Any) -> None:
        if not os.path.lexists(path):
            if not (any(args[:1]) or kwargs.get("ignore_errors")):
                raise _error(errno.ENOENT, path)
        elif real.__name__ == "rmdir" and os.listdir(path):
            raise _error(errno.ENOTEMPTY, path)
        else:
            self._discard(path)

    def _discard(self, path: Any) -> None:
        with self.lifted():
            name = self._name(path, follow=False)
            own = name if self.is_private(os.path.dirname(name)) else None
            copy = own or self._mirror(self._layers[0], name)
            if not own:
                self._removed.add(name)
            if os.path.lexists(copy):
                is_folder = stat.S_ISDIR(os.lstat(copy).st_mode)
                (shutil.rmtree if is_folder else os.remove)(copy)

    def _rename(self, real: Any, source: Any, target: Any, **kwargs: Any) -> None:
        if os.path.abspath(source) == os.path.abspath(target):
            return
        if os.path.isdir(source):
            shutil.copytree(source, target, dirs_exist_ok=True)
        else:
            os.stat(source)
            real(self.for_writing(source), self.for_writing(target, keep=False))
        self._discard(source)

    def _listdir(self, real: Any, path: Any = ".") -> list[Any]:
        if (names := self._listing(path)) is None:
            return list(real(path))
        return list(map(os.fsencode, names)) if isinstance(path, bytes) else names

    def _scandir(self, real: Any, path: Any = ".") -> Any:
        if (names := self._listing(path)) is None:
            return real(path)
        return _Entries([_Entry(os.path.join(os.fsdecode(path), name)) for name in names])

    def _listing(self, path: Any) -> list[str] | None:
        """The names in a folder, or None if nothing has changed there."""
        with self.lifted():
            name = self._name(path or ".")
            versions = list(self._versions(name))
            touched = any(os.path.dirname(removed) == name for removed in self._removed)
            if not versions:
                raise _error(errno.ENOENT, path)
            if versions == [name] and not touched:
                return None
            names = dict.fromkeys(n for folder in reversed(versions) for n in os.listdir(folder))
            return [n for n in names if any(self._versions(os.path.join(name, n)))]

    def _has_changes(self) -> bool:
        return bool(self._removed) or any(map(os.listdir, self._layers))

    def _in_layer(self, path: Any) -> bool:
        return not isinstance(path, int) and os.path.abspath(os.fsdecode(path)).startswith(
            tuple(self._layers)
        )

    def _name(self, path: Any, follow: bool = True) -> str:
        """The absolute path as the program means it, even from within a layer."""
        name = os.path.join(os.getcwd(), os.fsdecode(path))
        for layer in self._layers:
            if os.name == "posix" and name.startswith(layer + os.sep):
                name = name[len(layer) :]
        folder, last = os.path.split(name.rstrip(os.sep) or os.sep)
        if follow or last in ("", ".", ".."):
            return os.path.realpath(name)
        return os.path.join(os.path.realpath(folder), last)

    def _versions(self, name: str) -> Iterator[str]:
        """The files that stand for a path, newest first."""
        places = [*(self._mirror(layer, name) for layer in self._layers), name]
        return filter(os.path.lexists, places[:1] if self._is_removed(name) else places)

    def _is_removed(self, name: str) -> bool:
        return any((name + os.sep).startswith(removed + os.sep) for removed in self._removed)

    @staticmethod
    def _mirror(layer: str, name: str) -> str:
        drive, rest = os.path.splitdrive(name)
        return os.path.join(layer, drive.strip(":\\"), rest.lstrip(os.sep))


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
