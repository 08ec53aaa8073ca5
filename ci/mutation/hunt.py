"""Running cases on the binary that holds the mutants: which reach a mutant, and which kills it."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Final
from zlib import crc32

from mutation.sites import Mutant
from rubric.cases import Case
from rubric.editions import EDITIONS
from rubric.expected import Expected
from rubric.implementation import identify
from rubric.judge import Failure, Verdict, judge
from rubric.outcome import Outcome
from rubric.process import Booth, Invocation
from rubric.profiles import load_profiles
from rubric.suite import Suite
from rubric.workers import in_parallel

_WALL_SECONDS: Final = 5
_CITED_RULE: Final = re.compile(r"[a-z]+\.[a-z][a-z0-9-]*")
_EXTRA_FLAGS: Final = {
    "--gc-stress": re.compile(r"visit|write_barrier|vm_keep|vm_pin|heap|aging_table|young"),
    "--gc=refcount": re.compile(r"write_barrier"),
    "--seed=1": re.compile(r"take_pending"),
}
"""Options under which some code does its work, and the keys of the mutants in such code."""
_CHAPTERS_BY_FILE: Final = {
    **dict.fromkeys(("startup", "source"), ("init", "bytecode")),
    **dict.fromkeys(("termination", "handlers", "outcome"), ("termination", "handler", "exit")),
    "finalizers": ("finalizer", "objectspace"),
    "ids": ("ids",),
    "define_class": ("class", "objectspace"),
    **dict.fromkeys(("mixin", "cache", "method", "rewrite"), ("dispatch", "refinement")),
    **dict.fromkeys(("trace", "tracing", "occurrence", "tracer"), ("tracing", "tracepoint")),
    **dict.fromkeys(("trace_point", "trace_point_readers"), ("tracepoint",)),
}
"""Where to look first. This affects only how soon a killer is found."""
_FLAGGED_COST: Final = 4
"""A trial with an extra flag counts as this many against a limit."""


@dataclass(frozen=True, slots=True)
class Trial:
    case: Case
    edition: str
    expected: Expected
    flags: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return " ".join([self.case.id, self.edition, *self.flags])

    def judge(self, outcome: Outcome) -> Verdict | Failure:
        return judge(self.case, self.expected, outcome)


def trials_of(suite: Suite, selectors: Sequence[str]) -> Iterator[Trial]:
    """Each case, once for each of its expected results, in the newest edition that has it."""
    for case in map(suite.case, suite.select(selectors)):
        for expected, editions in suite.expectations(case).items():
            yield Trial(case, min(editions, key=_age), expected)


def _age(edition: str) -> float:
    return -float(edition) if edition[0].isdigit() else 0


def _varied(trials: Sequence[Trial], kind: Callable[[Trial], Hashable]) -> list[Trial]:
    """One trial of each kind, then a second of each, and so on. Rare kinds lead."""
    groups = defaultdict(list)
    for trial in sorted(trials, key=lambda trial: trial.case.generator is not None):
        groups[kind(trial)].append(trial)
    rows = zip_longest(*sorted(groups.values(), key=len))
    return [trial for row in rows for trial in row if trial]


class Hunter:
    def __init__(self, vm: Path, mutants: Sequence[Mutant]) -> None:
        self.mutants = mutants
        self.rubies = {
            edition: identify(str(vm), load_profiles(None), edition=edition, timeout=_WALL_SECONDS)
            for edition in EDITIONS
        }
        self.reach: list[tuple[Trial, bytes]] = []

    def _invocation(self, trial: Trial, **env: str) -> Invocation:
        ruby = self.rubies[trial.edition]
        invocation = replace(ruby, command=(*ruby.command, *trial.flags)).invocation(trial.case)
        return replace(invocation, env={**invocation.env, **env})

    def _reached_by(self, booth: Booth, trial: Trial) -> bytes | None:
        """A byte for each mutant, unless the trial does not pass."""
        with tempfile.NamedTemporaryFile(prefix="rubric-reach-", buffering=0) as log:
            log.write(bytes(len(self.mutants)))
            outcome = booth.run(self._invocation(trial, RUBRIC_REACH=log.name))
            return Path(log.name).read_bytes() if trial.judge(outcome) is Verdict.PASS else None

    def survey(self, trials: Sequence[Trial], jobs: int) -> list[Trial]:
        """Learn which mutants each trial reaches. Return the trials that fail with no mutant."""
        failing = []
        for trial, reached in in_parallel(self._reached_by, trials, jobs):
            if reached is None:
                failing.append(trial)
            else:
                self.reach.append((trial, reached))
        # Any fixed order will do, but an alphabetical one would keep similar cases together.
        self.reach.sort(key=lambda entry: crc32(entry[0].name.encode()))
        return failing

    def _likeliest_first(self, number: int) -> list[Trial]:
        """The trials that reach a mutant, drawn in turn from three guesses at what will kill it."""
        mutant = self.mutants[number]
        in_file = [n for n, other in enumerate(self.mutants) if other.file == mutant.file]
        paths = {
            trial.name: reached[in_file[0] : in_file[-1] + 1]
            for trial, reached in self.reach
            if reached[number]
        }
        trials = [trial for trial, reached in self.reach if reached[number]]
        cited = set(_CITED_RULE.findall(mutant.function_text))
        chapters = _CHAPTERS_BY_FILE.get(Path(mutant.file).stem, ())
        guesses = zip_longest(
            _varied([t for t in trials if cited & set(t.case.rules)], lambda t: t.case.rules[0]),
            _varied([t for t in trials if t.case.chapter in chapters], lambda t: t.case.rules),
            _varied(trials, lambda t: paths[t.name]),
        )
        return list({trial.name: trial for row in guesses for trial in row if trial}.values())

    def _plan(self, number: int, limit: int | None, last_killer: str | None) -> list[Trial]:
        plain = self._likeliest_first(number)
        costed = list(enumerate(plain))
        for flag, keys in _EXTRA_FLAGS.items():
            if keys.search(self.mutants[number].key):
                flagged = [
                    replace(trial, flags=(flag,)) for trial in plain if not trial.case.timing
                ]
                costed += [(index * _FLAGGED_COST, trial) for index, trial in enumerate(flagged)]
        costed.sort(key=lambda entry: entry[0])
        first = [trial for _, trial in costed if trial.name == last_killer]
        return first + [trial for cost, trial in costed if limit is None or cost < limit]

    def killer(
        self, booth: Booth, number: int, limit: int | None, last_killer: str | None
    ) -> str | None:
        """The name of a trial that fails with the mutant, passes without it, and fails again."""

        def fails(trial: Trial) -> bool:
            outcome = booth.run(self._invocation(trial, RUBRIC_MUTANT=str(number)))
            return isinstance(trial.judge(outcome), Failure)

        def passes_without(trial: Trial) -> bool:
            return trial.judge(booth.run(self._invocation(trial))) is Verdict.PASS

        plan = self._plan(number, limit, last_killer)
        return next((t.name for t in plan if fails(t) and passes_without(t) and fails(t)), None)

    def times_reached(self, number: int) -> int:
        return sum(reached[number] for _, reached in self.reach)
