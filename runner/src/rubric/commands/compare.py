"""Show what changed between two runs. The status is 1 if a case no longer passes."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rubric.analysis import compare
from rubric.errors import RubricError
from rubric.writers.base import early_stop
from rubric.writers.document import load_run
from rubric.writers.text import totals_line


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD.json")
    parser.add_argument("new", type=Path, metavar="NEW.json")


def main(args: Namespace) -> int:
    old, new = load_run(args.old), load_run(args.new)
    if not new.complete:
        raise RubricError(f"{args.new} could hide a regression: {early_stop(new)}")
    change = compare(old, new)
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
