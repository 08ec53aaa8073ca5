"""Write the specification, and the results of any runs, as a static site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rubric import options
from rubric.site.pages import write_site
from rubric.suite import Suite
from rubric.writers.base import early_stop
from rubric.writers.document import load_run
from rubric.writers.text import rankings, totals_line


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", nargs="*", type=Path, metavar="RESULTS.json", help="from 'rubric run --json'")
    add("-o", "--output", type=Path, default=Path("rubric-report"), metavar="DIR")
    options.add_suite(parser)


def main(args: Namespace) -> int:
    runs = [load_run(path) for path in args.runs]
    write_site(Suite(args.suite), runs, args.output)
    for run in runs:
        print(f"{run.implementation}, edition {run.edition}, {totals_line(run)}")
        if not run.complete:
            print(early_stop(run))
        print("\n".join([*rankings(run), ""]))
    print(f"Wrote {args.output / 'index.html'}")
    return 0
