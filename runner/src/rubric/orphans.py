"""Ending the processes that outlive their case, even those that left its group as daemons do."""

import ctypes
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

_PR_SET_CHILD_SUBREAPER: Final = 36
_ONLY_LOOK: Final = os.WEXITED | os.WNOHANG | os.WNOWAIT
_LIBC: Final = ctypes.CDLL(None)


def _strays() -> set[int]:
    """Our children in other sessions. Those in our own did not come from a case."""
    try:
        os.waitid(os.P_ALL, 0, _ONLY_LOOK)
    except ChildProcessError:
        return set()
    found = set()
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with suppress(OSError):
            os.waitid(os.P_PID, pid, _ONLY_LOOK)  # Raises unless it is our child.
            if os.getsid(pid) != os.getsid(0):
                found.add(pid)
    return found


@contextmanager
def reaping() -> Iterator[None]:
    """Adopt every orphan of the processes started inside, and kill them all on leaving."""
    spared = _strays()
    _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        while strays := _strays() - spared:  # Each death may hand us grandchildren.
            for pid in strays:
                try:
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
                except OSError:
                    spared.add(pid)
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)
