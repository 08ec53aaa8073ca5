"""Questions asked of finished runs: what to fix next, what changed, and the sum of shards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rubric.errors import RubricError
from rubric.judge import Verdict
from rubric.results import Result, Run, Shard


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


@dataclass(frozen=True, slots=True)
class Comparison:
    regressed: tuple[tuple[Result, Result], ...]
    fixed: tuple[tuple[Result, Result], ...]
    changed: tuple[tuple[Result, Result], ...]
    """From one kind of shortfall to another."""
    added: tuple[Result, ...]
    removed: tuple[Result, ...]


def compare(old: Run, new: Run) -> Comparison:
    before = {result.case: result for result in old.results}
    after = {result.case: result for result in new.results}
    pairs = [(before[case], after[case]) for case in after if case in before]
    moved = [(was, now) for was, now in pairs if was.verdict is not now.verdict]
    return Comparison(
        regressed=tuple(pair for pair in moved if pair[0].verdict is Verdict.PASS),
        fixed=tuple(pair for pair in moved if pair[1].verdict is Verdict.PASS),
        changed=tuple(pair for pair in moved if Verdict.PASS not in [r.verdict for r in pair]),
        added=tuple(result for case, result in after.items() if case not in before),
        removed=tuple(result for case, result in before.items() if case not in after),
    )


def merge(shards: Sequence[Run]) -> Run:
    """The run that the shards are parts of. Each must be there, exactly once."""
    first = shards[0]
    for what, values in {
        "implementations": {run.implementation for run in shards},
        "editions": {run.edition for run in shards},
        "selections of cases": {run.selection for run in shards},
        "numbers of shards": {str(run.shard.count) for run in shards},
        "baselines": {run.baseline or "none" for run in shards},
    }.items():
        if len(values) > 1:
            raise RubricError(f"the shards have different {what}: {', '.join(sorted(values))}")
    given = Counter(run.shard.index for run in shards)
    for index in range(1, first.shard.count + 1):
        if given[index] != 1:
            problem = "is given twice" if given[index] else "is missing"
            raise RubricError(f"shard {index}/{first.shard.count} {problem}")
    results = [result for run in shards for result in run.results]
    results.sort(key=lambda result: result.case)
    return replace(
        first,
        planned=sum(run.planned for run in shards),
        shard=Shard(),
        stale=tuple(sorted({case for run in shards for case in run.stale})),
        results=tuple(results),
        interrupted=any(run.interrupted for run in shards),
    )
