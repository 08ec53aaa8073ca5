"""What to fix next: the missing features and broken rules that cost a run most cases."""

from collections import Counter
from dataclasses import dataclass

from rubric.results import Run


@dataclass(frozen=True, slots=True)
class Blocker:
    name: str
    cases: int
    alone: int
    """The cases that need nothing else before they can run."""


def missing_features(run: Run) -> list[Blocker]:
    needed = Counter(feature for result in run.results for feature in result.missing)
    alone = Counter(result.missing[0] for result in run.results if len(result.missing) == 1)
    blockers = [Blocker(name, cases, alone[name]) for name, cases in needed.items()]
    return sorted(blockers, key=lambda blocker: (-blocker.cases, blocker.name))


def broken_rules(run: Run) -> list[tuple[str, int]]:
    failing = Counter(result.rule for result in run.results if result.evidence)
    return sorted(failing.items(), key=lambda pair: (-pair[1], pair[0]))
