"""Deciding whether what a Ruby did with a program is allowed."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Final, TypeVar

from rubric.expected import Allowed
from rubric.explorer import Bounds, Exploration, Subject, explore
from rubric.implementation import Implementation
from rubric.outcome import Exited, Outcome, Signalled
from rubric.process import Invocation, run_all, run_one

BOUNDS: Final = Bounds(preemptions=3, collections=1, schedules=5000, seconds=10)

_Key = TypeVar("_Key")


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


class Oracle:
    def __init__(
        self, ruby: Implementation, vm: Implementation, folder: Path, jobs: int, limit: float
    ) -> None:
        self._ruby = ruby
        self._vm = vm
        self._folder = folder
        self._jobs = jobs
        self._limit = limit
        self._serials = count()

    def compare_all(
        self, programs: Iterable[tuple[_Key, str]]
    ) -> Generator[tuple[_Key, Comparison], None, None]:
        """Yield a comparison for each text, as they arrive."""
        keys: dict[Path, _Key] = {}

        def work() -> Iterator[tuple[tuple[Path, bool], Invocation]]:
            for key, text in programs:
                path = self._folder / f"{next(self._serials)}.rb"
                path.write_text(text, encoding="utf-8")
                keys[path] = key
                yield (path, True), self._invocation(self._vm, path)
                yield (path, False), self._invocation(self._ruby, path)

        first_in: dict[Path, Outcome] = {}
        with closing(run_all(work(), self._jobs)) as outcomes:
            for (path, is_plain), outcome in outcomes:
                if path not in first_in:
                    first_in[path] = outcome
                    continue
                other = first_in.pop(path)
                plain, actual = (outcome, other) if is_plain else (other, outcome)
                comparison = self._judge(path, plain, actual)
                path.unlink()
                yield keys.pop(path), comparison

    def compare(self, text: str) -> Comparison:
        [(_, comparison)] = self.compare_all([(None, text)])
        return comparison

    def _invocation(self, ruby: Implementation, path: Path) -> Invocation:
        return replace(ruby.script([str(path)]), timeout=self._limit)

    def _judge(self, path: Path, plain: Outcome, actual: Outcome) -> Comparison:
        if not _ended(actual) and _ended(plain):  # A busy machine can stall one run.
            actual = run_one(self._invocation(self._ruby, path))
        allowed: tuple[Allowed, ...] = (Allowed.of(plain),)
        if plain.crashed or actual.crashed:
            return Comparison(Ruling.FORBIDDEN, actual, allowed, "no program may crash a Ruby")
        if not _ended(plain) and not _ended(actual):
            return Comparison(Ruling.ENDLESS, actual, allowed)
        if Allowed.of(actual) in allowed:
            return Comparison(Ruling.SAME, actual, allowed)
        if actual.inconclusive:
            return Comparison(Ruling.INCONCLUSIVE, actual, allowed)
        found = explore(Subject(str(path), self._invocation(self._vm, path)), BOUNDS)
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
