"""Show what changed between two runs. The status is 1 if a case no longer passes."""

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from pathlib import Path

from rubric.errors import RubricError
from rubric.judge import Verdict
from rubric.results import Result, Run
from rubric.writers.base import early_stop
from rubric.writers.document import load_run
from rubric.writers.text import totals_line


@dataclass(frozen=True, slots=True)
class _Comparison:
    regressed: tuple[tuple[Result, Result], ...]
    fixed: tuple[tuple[Result, Result], ...]
    changed: tuple[tuple[Result, Result], ...]
    """From one kind of shortfall to another."""
    added: tuple[Result, ...]
    removed: tuple[Result, ...]


def _compare(old: Run, new: Run) -> _Comparison:
    before = {result.case: result for result in old.results}
    after = {result.case: result for result in new.results}
    pairs = [(before[case], after[case]) for case in after if case in before]
    moved = [(was, now) for was, now in pairs if was.verdict is not now.verdict]
    return _Comparison(
        regressed=tuple(pair for pair in moved if pair[0].verdict is Verdict.PASS),
        fixed=tuple(pair for pair in moved if pair[1].verdict is Verdict.PASS),
        changed=tuple(pair for pair in moved if Verdict.PASS not in [r.verdict for r in pair]),
        added=tuple(result for case, result in after.items() if case not in before),
        removed=tuple(result for case, result in before.items() if case not in after),
    )


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD.json")
    parser.add_argument("new", type=Path, metavar="NEW.json")


def main(args: Namespace) -> int:
    old, new = load_run(args.old), load_run(args.new)
    if not new.complete:
        raise RubricError(f"{args.new} could hide a regression: {early_stop(new)}")
    change = _compare(old, new)
    if len(change.added) == len(new.results):
        raise RubricError("the two runs have no case in common")
    for name, run in (("old", old), ("new", new)):
        print(f"{name}: {run.implementation}, edition {run.edition}, {totals_line(run)}")
    moves = {"regressed": change.regressed, "fixed": change.fixed, "changed": change.changed}
    for name, pairs in moves.items():
        for was, now in pairs:
            cause = f" ({now.cause})" if now.missing or now.evidence else ""
            print(f"{name.upper()} {now.case}: {was.verdict} -> {now.verdict}{cause}")
    counts = [f"{len(pairs)} {name}" for name, pairs in moves.items()]
    counts += [f"{len(change.added)} only in new", f"{len(change.removed)} only in old"]
    print(", ".join(counts))
    return 1 if change.regressed else 0
