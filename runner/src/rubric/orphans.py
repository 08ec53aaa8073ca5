"""Ending the processes that escaped their case's process group, as a daemon does."""

import ctypes
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

_PR_SET_CHILD_SUBREAPER: Final = 36


def _strays() -> list[int]:
    """Our children in other sessions. Those in our own did not come from a case."""
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return []
    found = []
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError):
            fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
            if fields and int(fields[1]) == os.getpid() and int(fields[3]) != os.getsid(0):
                found.append(int(pid))
    return found


@contextmanager
def reaping() -> Iterator[None]:
    """Adopt every orphan of the processes started inside, and kill them all on leaving."""
    if sys.platform != "linux":
        yield
        return
    prctl = ctypes.CDLL(None).prctl
    spared = set(_strays())
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        while strays := set(_strays()) - spared:  # Each death may hand us grandchildren.
            for pid in strays:
                try:
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
                except OSError:
                    spared.add(pid)
        prctl(_PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)
