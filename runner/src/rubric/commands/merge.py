"""Join the JSON results of all shards into one run."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rubric import output
from rubric.analysis import merge
from rubric.errors import RubricError
from rubric.results import against
from rubric.writers.document import load_run


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shards", nargs="+", type=Path, metavar="RESULTS.json")
    output.add_options(parser)


def main(args: Namespace) -> int:
    run = merge([load_run(path) for path in args.shards])
    if baseline := output.baseline(args):
        if args.update_baseline:
            if not run.complete:
                raise RubricError("a shard stopped early, so the baseline is left as it is")
            baseline = output.update(args, baseline, run)
        run = against(baseline, str(args.baseline), run)
    sys.stdout.write(output.writer(args).whole(run))
    return output.finish(args, run)
