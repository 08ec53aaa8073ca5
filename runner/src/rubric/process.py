"""Running processes side by side, each sealed off from the others.

A process gets its own session, an empty scratch folder, default signal dispositions and
limits on time and output. It is over when it has ended and its output is closed, as in a
shell's `$(...)`. Whatever is then left of its process group is killed.

One thread serves all processes: with a Ruby that starts in a millisecond, a thread or a
`subprocess.Popen` for each would cost more than the case.
"""

import os
import select
import shutil
import signal
import tempfile
import time
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from rubric.cases import Cue
from rubric.errors import RubricError
from rubric.outcome import Ending, Exited, Flooded, Outcome, Signalled, TimedOut, signal_name

OUTPUT_LIMIT: Final = 1 << 20
MAX_JOBS: Final = 256
"""Keeps every descriptor within the range of `select`."""

_SIGNALS: Final = tuple(int(s) for s in signal.Signals if s not in (signal.SIGKILL, signal.SIGSTOP))
_SHORTEST_WAIT: Final = 0.0001
_LONGEST_WAIT: Final = 0.05

_Key = TypeVar("_Key")


@dataclass(frozen=True, slots=True)
class Invocation:
    argv: Sequence[str]
    env: Mapping[str, str]
    timeout: float
    stdin: bytes = b""
    cues: tuple[Cue, ...] = ()
    output_limit: int = OUTPUT_LIMIT


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _inherited_descriptors() -> list[int]:
    """Descriptors that the runner's own parent left open, such as make's job server."""
    found = []
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):
            if descriptor > 2 and os.get_inheritable(descriptor):
                found.append(descriptor)
    return found


class _Child(Generic[_Key]):
    def __init__(self, key: _Key, invocation: Invocation, scratch: str) -> None:
        self.key = key
        self.invocation = invocation
        self.scratch = scratch
        self.pid = 0
        self.stdout = bytearray()
        self.stderr = bytearray()
        self.pipes: dict[int, bytearray] = {}
        self.cues = list(invocation.cues)
        self.scanned = 0
        self.started = self.last_heard = time.monotonic()
        self.deadline = self.started + invocation.timeout

    def spawn(self, origin: int, to_close: list[int]) -> None:
        invocation = self.invocation
        os.mkdir(self.scratch)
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
        try:
            os.chdir(self.scratch)  # posix_spawn has no working-directory argument.
            self.pid = os.posix_spawn(
                invocation.argv[0],
                list(invocation.argv),
                {"HOME": self.scratch, "TMPDIR": self.scratch, **invocation.env},
                file_actions=actions,
                setsid=True,
                setsigmask=(),
                setsigdef=_SIGNALS,
            )
        except OSError as error:
            raise RubricError(f"cannot run {invocation.argv[0]}: {error.strerror}") from error
        finally:
            os.fchdir(origin)
            for end in ends:
                os.close(end)

    def read(self, descriptor: int, now: float) -> None:
        self.last_heard = now
        data = os.read(descriptor, 65536)
        if not data:
            del self.pipes[descriptor]
            os.close(descriptor)
            return
        self.pipes[descriptor] += data
        while self.cues and (end := self.stdout.find(b"\n", self.scanned)) >= 0:
            if self.stdout[self.scanned : end] == self.cues[0].marker:
                os.kill(self.pid, self.cues.pop(0).signal)
            self.scanned = end + 1

    def patience(self, now: float) -> float:
        """How long the loop may sleep before this child needs another look."""
        if self.pipes:
            return self.deadline - now
        # A process closes its output an instant before it can be waited for.
        return max(now - self.last_heard, _SHORTEST_WAIT)

    def ending(self, now: float) -> Ending | None:
        if len(self.stdout) + len(self.stderr) > self.invocation.output_limit:
            return Flooded(self.invocation.output_limit)
        if not self.pipes:
            # The zombie stays, so that its group's id is not reused before `dispose`.
            state = os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            if state and state.si_code == os.CLD_EXITED:
                return Exited(state.si_status)
            if state:
                return Signalled(signal_name(state.si_status))
        if now > self.deadline:
            return TimedOut(self.invocation.timeout)
        return None

    def dispose(self) -> None:
        if self.pid:
            with suppress(ProcessLookupError, PermissionError, ChildProcessError):
                os.killpg(self.pid, signal.SIGKILL)
                os.waitpid(self.pid, 0)
            self.pid = 0
        while self.pipes:
            os.close(self.pipes.popitem()[0])
        try:
            os.rmdir(self.scratch)
        except OSError:
            shutil.rmtree(self.scratch, ignore_errors=True)


def _listen(children: Sequence[_Child[_Key]]) -> float:
    """Wait for output or a deadline, and return the time."""
    now = time.monotonic()
    wait = min(_LONGEST_WAIT, *[child.patience(now) for child in children])
    owners = {descriptor: child for child in children for descriptor in child.pipes}
    for _ in range(4):  # Output, then its end, often arrive together.
        ready = select.select(owners, (), (), max(wait, 0))[0]
        now = time.monotonic()
        for descriptor in ready:
            owners[descriptor].read(descriptor, now)
            if descriptor not in owners[descriptor].pipes:
                del owners[descriptor]
        if not ready or not owners:
            break
        wait = 0
    return now


def run_all(
    work: Iterable[tuple[_Key, Invocation]], jobs: int
) -> Generator[tuple[_Key, Outcome], None, None]:
    """Yield outcomes as they arrive. Closing the generator kills what still runs."""
    pending = enumerate(work)
    children: list[_Child[_Key]] = []
    to_close = _inherited_descriptors()
    folder = os.path.realpath(tempfile.mkdtemp(prefix="rubric-"))
    origin = os.open(".", os.O_RDONLY)
    try:
        while True:
            while len(children) < min(jobs, MAX_JOBS) and (item := next(pending, None)):
                serial, (key, invocation) = item
                children.append(_Child(key, invocation, f"{folder}/{serial}"))
                children[-1].spawn(origin, to_close)
            if not children:
                return
            now = _listen(children)
            for child in children[:]:
                if ending := child.ending(now):
                    child.dispose()
                    children.remove(child)
                    output = bytes(child.stdout), bytes(child.stderr)
                    yield child.key, Outcome(*output, ending, now - child.started)
            # The caller may have blocked, as on a pager. Nobody served the children meanwhile.
            away = time.monotonic() - now
            for child in children:
                child.deadline += away
    finally:
        for child in children:
            child.dispose()
        os.close(origin)
        shutil.rmtree(folder, ignore_errors=True)


def run_one(invocation: Invocation) -> Outcome:
    [(_, outcome)] = run_all([(None, invocation)], jobs=1)
    return outcome
