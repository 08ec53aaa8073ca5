"""Running one process, sealed off from all others.

A process gets its own session, an empty scratch folder, default signal dispositions and
limits on time and output. It is over when it has ended and its output is closed, as in a
shell's `$(...)`. Whatever it started is then killed.
"""

import os
import select
import signal
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Self

from rubric.errors import RubricError
from rubric.orphans import reaping
from rubric.outcome import Ending, Exited, Flooded, Outcome, Signalled, TimedOut, signal_name

_SIGNALS: Final = tuple(int(s) for s in signal.Signals if s not in (signal.SIGKILL, signal.SIGSTOP))
_SHORTEST_WAIT: Final = 0.00001
_LONGEST_WAIT: Final = 0.05


@dataclass(frozen=True, slots=True)
class Cue:
    """A signal to send once a line appears on stdout."""

    signal: int
    marker: bytes


@dataclass(frozen=True, slots=True)
class Invocation:
    argv: Sequence[str]
    env: Mapping[str, str]
    timeout: float
    stdin: bytes = b""
    cues: tuple[Cue, ...] = ()
    output_limit: int = 1 << 20


class _Child:
    """It uses `posix_spawn`, since a `subprocess.Popen` would cost a third of what a case does."""

    def __init__(self, invocation: Invocation) -> None:
        self.invocation = invocation
        self.pid = 0
        self.stdout = bytearray()
        self.stderr = bytearray()
        self.pipes: dict[int, bytearray] = {}
        self.cues = list(invocation.cues)
        self.scanned = 0
        self.started = time.monotonic()

    def spawn(self, scratch: str, to_close: Sequence[int]) -> None:
        invocation = self.invocation
        stdin, feed = os.pipe()
        if invocation.stdin:
            os.write(feed, invocation.stdin)
        os.close(feed)
        ends = [stdin]
        for buffer in (self.stdout, self.stderr):
            reader, writer = os.pipe()
            self.pipes[reader] = buffer
            ends.append(writer)
        actions: list[tuple[int, ...]] = [(os.POSIX_SPAWN_DUP2, e, n) for n, e in enumerate(ends)]
        actions += [(os.POSIX_SPAWN_CLOSE, descriptor) for descriptor in to_close]
        origin = os.open(".", os.O_PATH)
        try:
            os.chdir(scratch)  # posix_spawn has no working-directory argument.
            self.pid = os.posix_spawn(
                invocation.argv[0],
                list(invocation.argv),
                {"HOME": scratch, "TMPDIR": scratch, **invocation.env},
                file_actions=actions,
                setsid=True,
                setsigmask=(),
                setsigdef=_SIGNALS,
            )
        except OSError as error:
            raise RubricError(f"cannot run {invocation.argv[0]}: {error.strerror}") from error
        finally:
            os.fchdir(origin)
            for descriptor in (origin, *ends):
                os.close(descriptor)

    def _give_cues(self) -> None:
        while self.cues and (end := self.stdout.find(b"\n", self.scanned)) >= 0:
            if self.stdout[self.scanned : end] == self.cues[0].marker:
                os.kill(self.pid, self.cues.pop(0).signal)
            self.scanned = end + 1

    def _is_overdue(self) -> bool:
        return time.monotonic() - self.started > self.invocation.timeout

    def read_output(self) -> Flooded | TimedOut | None:
        """Read until both pipes close, or say why not."""
        poll = select.poll()
        for descriptor in self.pipes:
            poll.register(descriptor, select.POLLIN)
        while self.pipes:
            # What is waiting is read even after the deadline: the runner may have been stopped.
            overdue = self._is_overdue()
            ready = poll.poll(0 if overdue else _LONGEST_WAIT * 1000)
            if overdue and not ready:
                return TimedOut(self.invocation.timeout)
            for descriptor, events in ready:
                if events & select.POLLIN:
                    self.pipes[descriptor] += os.read(descriptor, 65536)
                    self._give_cues()
                else:
                    poll.unregister(descriptor)
                    del self.pipes[descriptor]
                    os.close(descriptor)
            if len(self.stdout) + len(self.stderr) > self.invocation.output_limit:
                return Flooded(self.invocation.output_limit)
        return None

    def wait(self) -> Ending:
        """The zombie stays, so that its group's id is not reused before `dispose`."""
        pause = _SHORTEST_WAIT  # A process closes its output an instant before it has ended.
        while not (state := os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)):
            if self._is_overdue():
                return TimedOut(self.invocation.timeout)
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_WAIT)
        if state.si_code == os.CLD_EXITED:
            return Exited(state.si_status)
        return Signalled(signal_name(state.si_status))

    def dispose(self) -> None:
        if self.pid:
            with suppress(ProcessLookupError, PermissionError, ChildProcessError):
                os.killpg(self.pid, signal.SIGKILL)
                os.waitpid(self.pid, 0)
        for descriptor in self.pipes:
            os.close(descriptor)


def _inherited_descriptors() -> list[int]:
    """Descriptors that the runner's own parent left open, such as make's job server."""
    found = []
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):
            if descriptor > 2 and os.get_inheritable(descriptor):
                found.append(descriptor)
    return found


class _Scratch:
    """An empty folder that can tell whether it has been touched."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="rubric-", ignore_cleanup_errors=True)
        self.path = os.path.realpath(self._folder.name)
        self._when_new = self._state()

    def _state(self) -> object:
        status = os.lstat(self.path)
        times = status.st_mtime_ns, status.st_ctime_ns
        return status.st_ino, status.st_mode, times, os.listdir(self.path)

    def is_as_new(self) -> bool:
        try:
            return self._state() == self._when_new
        except OSError:
            return False

    def remove(self) -> None:
        self._folder.cleanup()


class Booth:
    """A place to run processes in, one after another.

    Making and removing a folder can take a third as long as a case. The next process therefore
    gets the same one, if the last left it untouched. Nothing of the last is alive by then.
    """

    def __enter__(self) -> Self:
        self._to_close = _inherited_descriptors()
        self._scratch = _Scratch()
        return self

    def __exit__(self, *_error: object) -> None:
        self._scratch.remove()

    def run(self, invocation: Invocation) -> Outcome:
        if not self._scratch.is_as_new():
            self._scratch.remove()
            self._scratch = _Scratch()
        child = _Child(invocation)
        with reaping():
            try:
                child.spawn(self._scratch.path, self._to_close)
                ending = child.read_output() or child.wait()
                seconds = time.monotonic() - child.started
            finally:
                child.dispose()
        return Outcome(bytes(child.stdout), bytes(child.stderr), ending, seconds)


def run_one(invocation: Invocation) -> Outcome:
    with Booth() as booth:
        return booth.run(invocation)
