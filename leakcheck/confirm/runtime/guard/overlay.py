"""A copy-on-write view of the file system: the program reads its files, and writes to copies.

A `name` is a path as the program means it, made absolute and free of links by `resolve`. A `place`
is where the file really is.
"""

from __future__ import annotations

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_MOST_LINKS = 40
_LIBRARIES = {
    folder + os.sep: os.path.realpath(folder)
    for folder in sys.path
    if folder.endswith("-packages") or folder.startswith(os.path.dirname(os.__file__))
}


def error(code: int, name: str | None = None) -> OSError:
    return OSError(code, os.strerror(code), name)


def within(name: str, folder: str) -> bool:
    return name == folder or name.startswith(folder + os.sep)


class Overlay:
    """One layer of changes, over the real files or over another layer."""

    def __init__(self, scratch: str, folder: str, below: Overlay | None = None) -> None:
        self.folder = folder
        self._scratch = scratch
        self._files = os.path.join(folder, "files")
        self._layers: list[Overlay] = [self, *(below._layers if below else ())]
        self._removed: set[str] = set()
        """Names at and under which the layers below do not count."""
        self._origins: dict[tuple[int, int], os.stat_result] = dict(below._origins) if below else {}
        self.has_changes: bool = bool(below and below.has_changes)
        self.untouched: tuple[str, ...] = below.untouched if below else tuple(_LIBRARIES)
        """Folders of installed packages, which take most calls, where nothing has changed."""
        os.makedirs(self._files, exist_ok=True)

    def resolve(self, path: str, follow: bool = True) -> str:
        """The name of an absolute path. What lies in /proc depends on who asks, and is left."""
        name, pending = _parts(self.name_of(path))
        links = 0
        while pending:
            part = pending.pop()
            if part == "..":
                self.require_folder(name)
                name = os.path.dirname(name)
            if part in ("", ".", ".."):
                continue
            name = os.path.join(name, part)
            if name == "/proc":
                return os.path.join(name, *reversed(pending))
            if (follow or pending) and os.path.islink(place := next(self.versions(name), "")):
                if (links := links + 1) > _MOST_LINKS:
                    raise error(errno.ELOOP, path)
                name, rest = _parts(os.path.join(os.path.dirname(name), os.readlink(place)))
                pending += rest
        return name

    def name_of(self, place: str) -> str:
        for layer in self._layers:
            if os.name == "posix" and within(place, layer._files):
                return place[len(layer._files) :] or os.sep
        return place

    def versions(self, name: str) -> Iterator[str]:
        """The places that stand for a name, newest first."""
        for layer in () if self.is_private(name) else self._layers:
            if os.path.lexists(place := layer._mirror(name)):
                yield place
            if layer._hides(name):
                return
        if os.path.lexists(name):
            yield name

    def find(self, name: str) -> str:
        if place := next(self.versions(name), None):
            return place
        self.require_folder(os.path.dirname(name))
        raise error(errno.ENOENT, name)

    def exists(self, name: str) -> bool:
        return any(self.versions(name))

    def listing(self, name: str) -> list[str]:
        self.require_folder(name)
        folders = reversed([place for place in self.versions(name) if _is_folder(place)])
        entries = dict.fromkeys(entry for folder in folders for entry in os.listdir(folder))
        return [entry for entry in entries if self.exists(os.path.join(name, entry))]

    def origin(self, status: os.stat_result) -> os.stat_result | None:
        """The file that a copy stands for. SQLite and `rmtree` stop if a file's inode changes."""
        return self._origins.get((status.st_dev, status.st_ino))

    def is_merged(self, name: str) -> bool:
        """Whether a folder holds other entries than the real one of its name."""
        removed = (os.path.dirname(gone) for layer in self._layers for gone in layer._removed)
        return list(self.versions(name)) != [name] or name in removed

    def is_private(self, name: str) -> bool:
        """Whether it is scratch space that no other pass reads, and so needs no copy."""
        return within(name, self._scratch) and not any(
            within(name, layer.folder) for layer in self._layers[1:]
        )

    def for_writing(self, name: str, keep: bool = True) -> str:
        """The place to write to. With `keep`, a copy starts with the file's content."""
        self.require_folder(os.path.dirname(name))
        if self.is_private(name):
            return name
        self._note_change(name)
        return self._copy_up(name, keep)

    def for_creating(self, name: str) -> str:
        if self.exists(name):
            raise error(errno.EEXIST, name)
        return self.for_writing(name)

    def remove(self, name: str, folder: bool) -> None:
        if _is_folder(self.find(name)) != folder:
            raise error(errno.ENOTDIR if folder else errno.EISDIR, name)
        if folder and self.listing(name):
            raise error(errno.ENOTEMPTY, name)
        self.discard(name)

    def discard(self, name: str) -> None:
        """Remove whatever has this name, with all that it holds."""
        if self.is_private(place := next(self.versions(name), name)) and os.path.lexists(place):
            (shutil.rmtree if _is_folder(place) else os.remove)(place)
        if self.exists(name):
            self._removed.add(name)
            self._note_change(name)

    def rename(self, source: str, target: str) -> None:
        folder = _is_folder(self.find(source))
        if source == target:
            return
        self.require_folder(os.path.dirname(target))
        if within(target, source):
            raise error(errno.EINVAL, source)
        if within(source, target):
            raise error(errno.ENOTEMPTY, target)
        if self.exists(target):
            self.remove(target, folder)
        os.rename(self._copy_tree(source), self.for_writing(target))
        self.discard(source)

    def _note_change(self, name: str) -> None:
        self.has_changes = True
        self.untouched = tuple(f for f in self.untouched if not within(name, _LIBRARIES[f]))

    def _copy_tree(self, name: str) -> str:
        if _is_folder(place := self.for_writing(name)):
            for entry in self.listing(name):
                self._copy_tree(os.path.join(name, entry))
        return place

    def _copy_up(self, name: str, keep: bool = True) -> str:
        copy = self._mirror(name)
        if os.path.lexists(copy):
            return copy
        if (parent := os.path.dirname(name)) != name:
            self._copy_up(parent)
        if not (place := next(self.versions(name), None)):
            return copy
        original = os.lstat(place)
        if stat.S_ISDIR(original.st_mode):
            os.mkdir(copy, stat.S_IMODE(original.st_mode) | 0o700)
        elif stat.S_ISLNK(original.st_mode):
            os.symlink(os.readlink(place), copy)
        elif not stat.S_ISREG(original.st_mode):  # a pipe or a socket, with a service behind it
            raise error(errno.EACCES, name)
        elif keep:
            shutil.copy2(place, copy)
        else:
            open(copy, "wb").close()
            shutil.copymode(place, copy)
        made = os.lstat(copy)
        self._origins[made.st_dev, made.st_ino] = self.origin(original) or original
        return copy

    def require_folder(self, name: str) -> None:
        if not _is_folder(self.find(name)):
            raise error(errno.ENOTDIR, name)

    def _hides(self, name: str) -> bool:
        while self._removed and name not in self._removed and os.path.dirname(name) != name:
            name = os.path.dirname(name)
        return name in self._removed

    def _mirror(self, name: str) -> str:
        drive, rest = os.path.splitdrive(name)
        return os.path.join(self._files, drive.strip(":\\"), rest.lstrip(os.sep)).rstrip(os.sep)


def _parts(path: str) -> tuple[str, list[str]]:
    """A path's root, and its other parts from last to first."""
    drive, rest = os.path.splitdrive(path.replace("/", os.sep))
    return drive + os.sep, rest.split(os.sep)[::-1]


def _is_folder(place: str) -> bool:
    return stat.S_ISDIR(os.lstat(place).st_mode)
