"""The process that answers the system calls of the program and of all that it starts.

It carries out their file operations in an overlay, so every library and every subprocess reads what
its pass wrote, and none of it lands. It refuses what would reach a service or another process.
"""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Iterator
from typing import NoReturn

from . import landlock, seccomp
from .files import OLDER_FORMS, READING, FileCall, Process
from .overlay import Overlay, error, within
from .seccomp import Request, as_int

_BEGINS, _ENDS = "/dev/null/leakcheck/begins", "/dev/null/leakcheck/ends"
"""No folder can be made there, so the attempt serves as a message to the supervisor."""
_ADOPT_ORPHANS = 36
_NAME_SERVICES = ("/run/nscd", "/var/lib/sss/pipes/nss", "/run/systemd/userdb")
"""They tell who the user is, and change nothing."""
_NAMES = {number: name for name, number in seccomp.NUMBERS.items()}
_OUTWARD = ("kill", "socket", "bind", "connect")

_elders: set[str] = set()
"""The living processes that are older than the supervisor, and so none of its children."""


def start(scratch: str, allow_network: bool) -> None:
    """Become the supervisor of a child, in which alone this returns."""
    ours, theirs = socket.socketpair()
    adopt_orphans(True)
    _elders.update(os.listdir("/proc"))
    if (child := os.fork()) == 0:
        ours.close()
        landlock.restrict(scratch, allow_network)
        listener = seccomp.install([*OLDER_FORMS, *_OUTWARD, *vars(FileCall)])
        with theirs:
            socket.send_fds(theirs, [b"."], [listener])
        return os.close(listener)
    theirs.close()
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM, signal.SIGCHLD])
    if not (received := socket.recv_fds(ours, 1, 1)[1]):
        _outlive(child)
    ours.close()
    listener = os.dup2(received[0], 0)
    os.closerange(3, max(map(int, os.listdir("/proc/self/fd"))) + 1)
    threading.Thread(target=_outlive, args=[child]).start()
    _Supervisor(child, scratch, allow_network).serve(listener)


def try_out(scratch: str) -> None:
    """Fails unless the system allows all that a supervisor does."""
    start(scratch, allow_network=False)
    announce(scratch)
    with open(os.path.join(scratch, "trial"), "wb") as file:
        os.fchmod(file.fileno(), 0o600)


def adopt_orphans(adopt: bool) -> None:
    """Keep in this process's line those whose parent has ended, which tells whose they are."""
    seccomp.set_option(_ADOPT_ORPHANS, adopt)


def announce(folder: str) -> None:
    """Say that this process begins a pass in this folder."""
    os.mkdir(_BEGINS + folder)


def clear_away(folder: str) -> None:
    """Have the supervisor end what a pass has left running, and remove its folder."""
    os.mkdir(_ENDS + folder)


class _Supervisor:
    def __init__(self, child: int, scratch: str, allow_network: bool) -> None:
        self._child, self._scratch, self._allow_network = child, scratch, allow_network
        self._threads = {child: Process(child, Overlay(scratch, tempfile.mkdtemp(dir=scratch)))}
        self._bound: set[bytes] = set()
        """The abstract Unix addresses that the program itself serves."""

    def serve(self, listener: int) -> NoReturn:
        seccomp.hurry(listener)
        while True:
            with contextlib.suppress(OSError):  # the caller has died, or has been interrupted
                request = seccomp.receive(listener)
                try:
                    result = self._perform(request)
                except Exception as failure:
                    request.answer(0, getattr(failure, "errno", None) or errno.EINVAL)
                else:
                    request.answer(result)

    def _perform(self, request: Request) -> int | None:
        process = self._process(request.thread)
        call, arguments = _NAMES[request.number], request.arguments
        if call in OLDER_FORMS:
            call, *arguments = OLDER_FORMS[call](*arguments)
        if call in READING and not process.overlay.has_changes:
            return None
        if call in seccomp.DESCRIPTOR_AT:
            return FileCall(request, process).on_lazy(call)
        if call in _OUTWARD:
            getattr(self, f"_{call}")(request, process, *arguments[:3])
            return None
        text = request.text(arguments[1]) if call == "mkdirat" else ""
        if text.startswith(_BEGINS):
            process.overlay = Overlay(self._scratch, text.removeprefix(_BEGINS), process.overlay)
            return 0
        if text.startswith(_ENDS):
            _kill_children(sparing=self._child)
            self._threads = {t: p for t, p in self._threads.items() if _is_alive(t)}
            if within(folder := os.path.realpath(text.removeprefix(_ENDS)), self._scratch):
                shutil.rmtree(folder, ignore_errors=True)
            return 0
        result: int | None = getattr(FileCall(request, process), call)(*arguments)
        return result

    def _process(self, thread: int) -> Process:
        """A new process starts with the overlay and the folder of its parent."""
        if thread not in self._threads:
            pid, parent = _lineage(thread)
            if pid != thread:
                self._threads[thread] = self._process(pid)
            elif parent in (0, os.getpid()):
                raise error(errno.EPERM)
            else:
                elder = self._process(parent)
                self._threads[thread] = Process(pid, elder.overlay, elder.folder, set(elder.lazy))
        return self._threads[thread]

    def _kill(self, request: Request, process: Process, pid: int, number: int, _: int) -> None:
        if number & 0xFF and (target := abs(as_int(pid))):
            self._process(target)  # it fails for one that is not the program's

    def _socket(self, request: Request, process: Process, family: int, kind: int, _: int) -> None:
        """A datagram needs no connection, so its socket is refused."""
        is_connected = kind & 0xF in (socket.SOCK_STREAM, socket.SOCK_SEQPACKET)
        if not (is_connected or family & 0xFF == socket.AF_NETLINK or self._allow_network):
            _refuse(process, "the network")

    def _bind(self, request: Request, process: Process, _: int, address: int, size: int) -> None:
        if (path := _unix_path(request, address, size)) and path.startswith(b"\0"):
            self._bound.add(path)
        elif path and not process.overlay.is_private(_resolved(request, path)):
            raise error(errno.EACCES)

    def _connect(self, request: Request, process: Process, _: int, address: int, size: int) -> None:
        if self._allow_network or (path := _unix_path(request, address, size)) in self._bound:
            return
        if path is None:
            _refuse(process, "the network")
        if path.startswith(b"\0"):
            _refuse(process, "a local service")
        name = _resolved(request, path)
        if not os.path.exists(name):
            raise error(errno.ENOENT)
        if not any(within(name, folder) for folder in (self._scratch, *_NAME_SERVICES)):
            _refuse(process, f"the service at {name}")


def _refuse(process: Process, what: str) -> NoReturn:
    with open(os.path.join(process.overlay.folder, "refused"), "wb") as file:
        file.write(os.fsencode(what))
    raise error(errno.EACCES)


def _unix_path(request: Request, address: int, size: int) -> bytes | None:
    content = request.read(address, min(size & 0xFFFF, 128))
    if int.from_bytes(content[:2], sys.byteorder) != socket.AF_UNIX:
        return None
    return content[2:] if content[2:3] == b"\0" else content[2:].partition(b"\0")[0]


def _resolved(request: Request, path: bytes) -> str:
    return os.path.realpath(os.path.join(f"/proc/{request.thread}/cwd", os.fsdecode(path)))


def _outlive(child: int) -> NoReturn:
    """Wait until the child ends or we are told to; end all that is left; end as the child did."""
    ended, status = os.waitpid(child, os.WNOHANG)
    while not ended and signal.sigwait([signal.SIGTERM, signal.SIGCHLD]) == signal.SIGCHLD:
        ended, status = os.waitpid(child, os.WNOHANG)
    _kill_children()
    os._exit(128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


def _kill_children(sparing: int = 0) -> None:
    """Their children become ours in turn, so this ends whole trees."""
    while children := [pid for pid in _children() if pid != sparing]:
        for pid in children:
            with contextlib.suppress(OSError):
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)


def _children() -> Iterator[int]:
    _elders.intersection_update(living := set(os.listdir("/proc")))
    for pid in map(int, filter(str.isdigit, living - _elders)):
        with contextlib.suppress(OSError):
            if _lineage(pid)[1] == os.getpid():
                yield pid


def _lineage(thread: int) -> tuple[int, int]:
    """The ids of a thread's process and of that one's parent."""
    try:
        with open(f"/proc/{thread}/status", "rb") as file:
            fields = dict(line.partition(b":")[::2] for line in file.read(512).splitlines())
    except FileNotFoundError:
        raise error(errno.ESRCH) from None
    return int(fields[b"Tgid"]), int(fields[b"PPid"])


def _is_alive(thread: int) -> bool:
    return os.path.exists(f"/proc/{thread}")
