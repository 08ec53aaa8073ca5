"""What can be seen of one Ruby process from outside it."""

import signal
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Exited:
    status: int

    def __str__(self) -> str:
        return f"exit {self.status}"


@dataclass(frozen=True, slots=True)
class Signalled:
    name: str

    def __str__(self) -> str:
        return f"signal {self.name}"


@dataclass(frozen=True, slots=True)
class TimedOut:
    seconds: float

    def __str__(self) -> str:
        return f"still running after {self.seconds:g} s"


@dataclass(frozen=True, slots=True)
class Flooded:
    limit: int

    def __str__(self) -> str:
        return f"more than {self.limit} bytes of output"


Ending = Exited | Signalled | TimedOut | Flooded

_CRASHES = frozenset(map(Signalled, ("SEGV", "BUS", "ILL", "ABRT")))


@dataclass(frozen=True, slots=True)
class Outcome:
    """Output stays as bytes because a case may print invalid UTF-8 on purpose."""

    stdout: bytes
    stderr: bytes
    ending: Ending
    seconds: float = 0.0

    @property
    def succeeded(self) -> bool:
        return self.ending == Exited(0)

    @property
    def crashed(self) -> bool:
        return self.ending in _CRASHES

    @property
    def inconclusive(self) -> bool:
        return self.stdout.startswith(b"INCONCLUSIVE") or b"\nINCONCLUSIVE" in self.stdout


def signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name.removeprefix("SIG")
    except ValueError:
        return str(number)  # Real-time signals have no names.


def signal_number(name: str) -> int:
    """The inverse of `signal_name`, which also takes `int` and `SIGINT` for `INT`."""
    if named := signal.Signals.__members__.get(f"SIG{name.upper().removeprefix('SIG')}"):
        return named.value
    if name in map(str, range(1, signal.NSIG)):
        return int(name)
    raise ValueError(f"unknown signal '{name}'; write a name such as INT or TERM")
