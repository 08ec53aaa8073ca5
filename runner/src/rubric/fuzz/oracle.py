"""Deciding whether what a Ruby did with a program is allowed."""

import os
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Final

from rubric.expected import Allowed
from rubric.explorer import Bounds, Exploration, Subject
from rubric.implementation import Implementation
from rubric.outcome import Exited, Outcome, Signalled
from rubric.process import Booth, Invocation

BOUNDS: Final = Bounds(preemptions=3, collections=1, schedules=5000, seconds=10)


class Ruling(StrEnum):
    SAME = "same as the VM's plain run"
    EXPLORED = "allowed by the explorer"
    INCONCLUSIVE = "inconclusive"
    ENDLESS = "endless on both"
    UNCONFIRMED = "unconfirmed"
    FORBIDDEN = "not allowed"


DIFFERENCES: Final = (Ruling.UNCONFIRMED, Ruling.FORBIDDEN)


@dataclass(frozen=True, slots=True)
class Comparison:
    ruling: Ruling
    actual: Outcome
    allowed: tuple[Allowed, ...]
    """What the VM was seen to do, its plain run first."""
    grounds: str = ""
    """For a difference, how far the VM's choices were searched."""


def _ended(outcome: Outcome) -> bool:
    return isinstance(outcome.ending, Exited | Signalled)


def _grounds(found: Exploration) -> str:
    bounds = (
        f"up to {found.bounds.preemptions} preemptions and {found.bounds.collections} collection"
    )
    extent = "complete" if found.complete else f"incomplete ({', '.join(found.gaps)})"
    return f"search: {extent}, {bounds}; schedules run: {found.schedules}"


@dataclass(frozen=True, slots=True)
class Oracle:
    ruby: Implementation
    vm: Implementation
    folder: Path
    limit: float

    def _invocation(self, ruby: Implementation, path: Path) -> Invocation:
        return replace(ruby.script([str(path)]), timeout=self.limit)

    def compare(self, booth: Booth, text: str) -> Comparison:
        path = self.folder / f"{os.getpid()}.rb"
        path.write_text(text, encoding="utf-8")
        plain = booth.run(self._invocation(self.vm, path))
        actual = booth.run(self._invocation(self.ruby, path))
        if not _ended(actual) and _ended(plain):  # A busy machine can stall one run.
            actual = booth.run(self._invocation(self.ruby, path))
        allowed: tuple[Allowed, ...] = (Allowed.of(plain),)
        if plain.crashed or actual.crashed:
            return Comparison(Ruling.FORBIDDEN, actual, allowed, "no program may crash a Ruby")
        if not _ended(plain) and not _ended(actual):
            return Comparison(Ruling.ENDLESS, actual, allowed)
        if Allowed.of(actual) in allowed:
            return Comparison(Ruling.SAME, actual, allowed)
        if actual.inconclusive:
            return Comparison(Ruling.INCONCLUSIVE, actual, allowed)
        found = Subject(str(path), self._invocation(self.vm, path)).explore(booth, BOUNDS)
        if found.allows(actual) or (not _ended(actual) and found.unfinished):
            return Comparison(Ruling.EXPLORED, actual, allowed)
        seen = (
            Allowed(finding.ending, finding.stdout)
            for finding in found.outcomes
            if isinstance(finding.ending, Exited | Signalled)
        )
        allowed = tuple(dict.fromkeys([*allowed, *seen]))
        ruling = Ruling.FORBIDDEN if found.complete else Ruling.UNCONFIRMED
        return Comparison(ruling, actual, allowed, _grounds(found))
