"""Every outcome of a program. The reference VM searches; this module asks it and reads its answer.

found = explore("race.rb", Bounds(preemptions=1))
if found.complete and not found.allows(outcome):
    ...
"""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Final

from rubric.errors import RubricError
from rubric.escaping import as_text, printable, readable
from rubric.implementation import clean_environment, reference_vm
from rubric.outcome import Ending, Exited, Flooded, Outcome, Signalled, TimedOut, signal_name
from rubric.process import Booth, Invocation, run_one

_USUAL_TOKEN: Final = "r1"
_REPORT_LIMIT: Final = 64 << 20
_REPORT_SECONDS: Final = 30.0
"""What the VM gets beyond its budget, to write the report."""


@dataclass(frozen=True, slots=True)
class Bounds:
    """The first two limit each schedule. The next two are the budget of the whole search."""

    preemptions: int = 2
    collections: int = 2
    schedules: int = 50_000
    seconds: float = 20.0
    seed: int = 0

    @property
    def option(self) -> str:
        milliseconds = max(1, round(min(self.seconds, 2e6) * 1000))
        numbers = self.preemptions, self.collections, self.schedules, milliseconds, self.seed
        return f"--explore={','.join(map(str, numbers))}"


class Gap(StrEnum):
    """Why a search was not complete. Those that no budget would close come first."""

    PROCESSES = "processes"
    RANDOM = "random"
    UNREPEATABLE = "unrepeatable"
    UNFINISHED = "unfinished"
    OUTPUT = "output"
    TIME = "time"
    SCHEDULES = "schedules"
    CHOICES = "choices"


@dataclass(frozen=True, slots=True)
class Stuck:
    """Every thread waits, and nothing in the program can wake one."""

    def __str__(self) -> str:
        return "waits for ever"


@dataclass(frozen=True, slots=True)
class Endless:
    safepoints: int

    def __str__(self) -> str:
        return f"still running after {self.safepoints:,} safepoints"


@dataclass(frozen=True, slots=True)
class Finding:
    """An outcome, and one schedule that leads to it. `stderr` is that schedule's."""

    stdout: bytes
    stderr: bytes
    ending: Ending | Stuck | Endless
    token: str
    events: tuple[str, ...]
    is_shortest: bool

    @property
    def story(self) -> str:
        return ", then ".join(self.events) or "the usual choice at every step"


@dataclass(frozen=True, slots=True)
class Exploration:
    bounds: Bounds
    outcomes: tuple[Finding, ...]
    """Of the schedules that ended, by an exit or a signal."""
    unfinished: tuple[Finding, ...]
    gaps: tuple[Gap, ...]
    schedules: int
    random_schedules: int
    seconds: float

    @property
    def complete(self) -> bool:
        """Whether every schedule within the bounds was accounted for."""
        return not self.gaps

    def allows(self, outcome: Outcome) -> bool:
        return any((f.stdout, f.ending) == (outcome.stdout, outcome.ending) for f in self.outcomes)


def _event(scene: dict[str, Any], program: str) -> str:
    path = printable(as_text(bytes.fromhex(scene["path"])))
    file = "" if printable(program).endswith(path) else f" of {os.path.basename(path)}"
    place = f" at line {scene['line']}{file}" if scene["line"] else ""
    thread, subject = scene["thread"], scene["subject"]
    kind = scene["kind"]
    if kind == "c":
        return "collection" + (f" in thread {thread}" if thread > 1 else "") + place
    if kind == "s":
        return f"the signal arrives{place}"
    if kind == "p":
        return f"a switch to thread {subject}" + (place or f" as thread {thread} leaves a block")
    if kind == "y":
        action = "keeps its turn" if subject == thread else f"yields to thread {subject}"
        return f"thread {thread} {action}{place}"
    if kind == "t":
        action = f"waits{place}" if place else "stops"
        return f"thread {subject} goes next when thread {thread} {action}"
    return f"pending finalizer {subject} goes first{place or ' at exit'}"


def _ending(
    found: dict[str, Any], report: dict[str, Any], bounds: Bounds
) -> Ending | Stuck | Endless:
    match found["end"]:
        case "exit":
            return Exited(found["number"])
        case "signal":
            return Signalled(signal_name(found["number"]))
        case "stuck":
            return Stuck()
        case "endless":
            return Endless(report["most_safepoints"])
        case "flood":
            return Flooded(report["most_output"])
        case _:
            return TimedOut(bounds.seconds)


def _read_report(answer: Outcome, bounds: Bounds, subject: "Subject") -> Exploration:
    """What the VM prints while it reads its options, as for `-v`, belongs to every outcome."""
    program = subject.path
    early, opening, rest = answer.stdout.partition(b'{"schedules"')
    if subject.may_be_refused and not opening and isinstance(answer.ending, Exited):
        only = Finding(early, answer.stderr, answer.ending, _USUAL_TOKEN, (), is_shortest=True)
        return Exploration(bounds, (only,), (), (), 1, 0, answer.seconds)
    if not answer.succeeded or not opening:
        said = readable(answer.stderr[:500])
        raise RubricError(
            f"the reference VM could not explore {program} ({answer.ending})\n{said}".rstrip()
        )
    report = json.loads(opening + rest)
    findings = [
        Finding(
            stdout=early + bytes.fromhex(found["stdout"]),
            stderr=answer.stderr + bytes.fromhex(found["stderr"]),
            ending=_ending(found, report, bounds),
            token=found["token"],
            events=tuple(_event(scene, program) for scene in found["story"]),
            is_shortest=found["shortest"],
        )
        for found in report["outcomes"]
    ]
    return Exploration(
        bounds=bounds,
        outcomes=tuple(f for f in findings if isinstance(f.ending, Exited | Signalled)),
        unfinished=tuple(f for f in findings if not isinstance(f.ending, Exited | Signalled)),
        gaps=tuple(gap for gap in Gap if gap in report["gaps"]),
        schedules=report["schedules"],
        random_schedules=report["random_schedules"],
        seconds=report["seconds"],
    )


@dataclass(frozen=True, slots=True)
class Subject:
    """A program, and how the reference VM would run it once."""

    path: str
    invocation: Invocation
    may_be_refused: bool = False
    """Whether it is an outcome, and no error, if the VM stops at the command line."""

    @classmethod
    def of(
        cls, path: str | os.PathLike[str], *, options: Sequence[str] = (), vm: str | None = None
    ) -> "Subject":
        """`options` are the VM's, such as `--edition=3.3`."""
        absolute = os.path.abspath(path)
        argv = (os.path.abspath(vm or reference_vm()), *options, absolute)
        return cls(absolute, Invocation(argv, clean_environment(), Bounds().seconds))

    def _with_option(self, option: str) -> Invocation:
        vm, *rest = self.invocation.argv
        cues = [f"--cue={cue.signal}:{os.fsdecode(cue.marker)}" for cue in self.invocation.cues]
        return replace(self.invocation, argv=(vm, option, *cues, *rest), cues=())

    def explore(self, booth: Booth, bounds: Bounds) -> Exploration:
        search = replace(
            self._with_option(bounds.option),
            env={**self.invocation.env, "LD_BIND_NOW": "1"},
            timeout=bounds.seconds + _REPORT_SECONDS,
            output_limit=_REPORT_LIMIT,
        )
        return _read_report(booth.run(search), bounds, self)

    def replaying(self, token: str) -> Invocation:
        return self._with_option(f"--replay={token}")

    def replay(self, token: str) -> Outcome:
        return run_one(self.replaying(token))


def explore(program: Subject | str | os.PathLike[str], bounds: Bounds | None = None) -> Exploration:
    subject = program if isinstance(program, Subject) else Subject.of(program)
    with Booth() as booth:
        return subject.explore(booth, bounds or Bounds())
