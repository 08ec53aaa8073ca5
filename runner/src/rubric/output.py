"""Where the results of `run` and `merge` go."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Final

from rubric import files
from rubric.baseline import Baseline, load_baseline
from rubric.errors import RubricError
from rubric.results import Run, updated_baseline
from rubric.writers.base import Writer
from rubric.writers.document import JsonWriter
from rubric.writers.github import GitHubWriter
from rubric.writers.junit import JUnitWriter
from rubric.writers.tap import TapWriter
from rubric.writers.text import TextWriter

_INTERRUPTED: Final = 128 + signal.SIGINT


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("results").add_argument
    add("--format", choices=["text", "tap", "junit", "json", "github"], default="text")
    add("-v", "--verbose", action="store_true", help="list every case and explain every failure")
    add("--json", type=Path, metavar="FILE", help="also write the results as JSON")
    add("--junit", type=Path, metavar="FILE", help="also write the results as JUnit XML")
    add("--baseline", type=Path, metavar="FILE", help="known shortfalls; fail only on a change")
    add("--update-baseline", action="store_true", help="make the baseline match these results")


def writer(args: Namespace) -> Writer:
    return {
        "text": TextWriter(verbose=args.verbose),
        "github": GitHubWriter(verbose=args.verbose),
        "tap": TapWriter(),
        "junit": JUnitWriter(),
        "json": JsonWriter(),
    }[args.format]


def baseline(args: Namespace) -> Baseline | None:
    if args.baseline is None:
        if args.update_baseline:
            raise RubricError("--update-baseline needs --baseline FILE")
        return None
    if args.baseline.exists():
        return load_baseline(args.baseline)
    if args.update_baseline:
        return Baseline({})
    raise RubricError(f"{args.baseline}: no such baseline; create it with --update-baseline")


def update(args: Namespace, old: Baseline, run: Run) -> Baseline:
    new = updated_baseline(old, run)
    files.replace(args.baseline, new.text())
    added, removed = new.entries.keys() - old.entries, old.entries.keys() - new.entries
    changes = f"{len(added)} added, {len(removed)} removed, {len(new.entries)} in all"
    print(f"Updated {args.baseline}: {changes}", file=sys.stderr)
    return new


def finish(args: Namespace, run: Run) -> int:
    """Write the files that were asked for, and return the exit status."""
    for path, form in ((args.json, JsonWriter), (args.junit, JUnitWriter)):
        if path:
            files.replace(path, form().whole(run))
    return _INTERRUPTED if run.interrupted else 0 if run.green else 1
