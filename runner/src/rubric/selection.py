"""Which of the selected cases a run takes."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from rubric.baseline import Baseline
from rubric.cases import Case
from rubric.expected import Expected
from rubric.implementation import Implementation
from rubric.rules import Level, Rule
from rubric.suite import Suite, load_all

SMOKE_SIZE: Final = 150


@dataclass(frozen=True, slots=True)
class Trial:
    """A case with all that is needed to judge it in one edition."""

    case: Case
    rule: Rule
    expected: Expected


def prepare(suite: Suite, case: Case, edition: str) -> Trial:
    return Trial(case, suite.rule(case.rules[0], case), suite.expected(case, edition))


def exclusion(suite: Suite, case: Case, ruby: Implementation) -> str | None:
    """Why a case does not judge this Ruby, worded to follow a number."""
    if ruby.edition not in case.editions:
        return "of other editions"
    if case.timing and ruby.stressed:
        return "that depend on GC timing"
    if not ruby.profile.all_levels and suite.rule(case.rules[0], case).level is Level.CRUBY:
        return "of level cruby (--all-levels runs them)"
    return None


def applicable(
    suite: Suite, cases: Sequence[Case], ruby: Implementation
) -> tuple[list[Case], tuple[tuple[str, int], ...]]:
    """The cases that judge this Ruby, and how many are left out for each reason."""
    reasons = load_all(lambda case: exclusion(suite, case, ruby), cases)
    taken = [case for case, reason in zip(cases, reasons, strict=True) if not reason]
    return taken, tuple(Counter(filter(None, reasons)).items())


def smoke_tier(cases: Sequence[Case]) -> list[Case]:
    """An even draw from the chapters, and within a chapter from its rules.

    The order comes from a hash of each id, so a new case displaces few of the old ones.
    """
    drawn = sorted(cases, key=lambda case: (bool(case.generator), zlib.crc32(case.id.encode())))
    by_rule = _take_turns(drawn, [case.rules[0] for case in drawn])
    by_chapter = _take_turns(by_rule, [case.chapter for case in by_rule])
    size = max(SMOKE_SIZE, len({case.chapter for case in cases}))
    return sorted(by_chapter[:size], key=lambda case: case.id)


def _take_turns(cases: Sequence[Case], groups: Iterable[str]) -> list[Case]:
    """The first case of every group, then the second of every group, and so on."""
    seen: Counter[str] = Counter()
    turns = {}
    for case, group in zip(cases, groups, strict=True):
        seen[group] += 1
        turns[case.id] = seen[group]
    return sorted(cases, key=lambda case: turns[case.id])


def stale_entries(baseline: Baseline, all_cases: Iterable[Case], edition: str) -> tuple[str, ...]:
    current = {case.id for case in all_cases if edition in case.editions}
    return tuple(sorted(baseline.entries.keys() - current))
