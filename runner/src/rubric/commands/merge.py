"""Join the JSON results of all shards into one run."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rubric import output
from rubric.errors import RubricError
from rubric.results import Run, Shard, against
from rubric.writers.document import load_run


def _merge(shards: Sequence[Run]) -> Run:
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


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shards", nargs="+", type=Path, metavar="RESULTS.json")
    output.add_options(parser)


def main(args: Namespace) -> int:
    run = _merge([load_run(path) for path in args.shards])
    if baseline := output.baseline(args):
        if args.update_baseline:
            if not run.complete:
                raise RubricError("a shard stopped early, so the baseline is left as it is")
            baseline = output.update(args, baseline, run)
        run = against(baseline, str(args.baseline), run)
    sys.stdout.write(output.writer(args).whole(run))
    return output.finish(args, run)
