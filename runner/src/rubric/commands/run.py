"""Run cases on a Ruby and judge them."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from hashlib import sha256

from rubric import options, output
from rubric.baseline import Baseline
from rubric.errors import RubricError
from rubric.escaping import printable
from rubric.examiner import Examiner
from rubric.history import History
from rubric.implementation import Implementation
from rubric.memcheck import Memcheck
from rubric.progress import Progress
from rubric.results import Result, Run, Shard, against
from rubric.selection import Trial, applicable, prepare, smoke_tier, stale_entries
from rubric.suite import Suite, load_all
from rubric.wording import left_out_in_words
from rubric.writers.base import Writer


def _shard(text: str) -> Shard:
    match = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError("write I/N, with I from 1 to N")
    return Shard(int(match[1]), int(match[2]))


def configure(parser: ArgumentParser) -> None:
    options.add_selectors(parser)
    options.add_jobs(parser)
    options.add_implementation(parser.add_argument_group("implementation").add_argument)
    add = parser.add_argument_group("selection").add_argument
    add("--smoke", action="store_true", help="about 150 cases, drawn from every chapter")
    add("--shard", type=_shard, default=Shard(), metavar="I/N", help="the Ith of N equal parts")
    add("--last-failed", "--lf", action="store_true", help="the cases that failed last time")
    add("-x", "--exit-first", action="store_true", help="stop at the first failure")
    output.add_options(parser)


def _plan(
    args: Namespace, suite: Suite, ruby: Implementation, baseline: Baseline | None
) -> tuple[Run, list[Trial]]:
    selected = suite.cases(args.selectors)
    cases, left_out = applicable(suite, selected, ruby)
    if not cases:
        why = left_out_in_words(left_out)
        raise RubricError(f"no case to run on {ruby.name}, edition {ruby.edition}; left out {why}")
    if args.smoke:
        cases = smoke_tier(cases)
    if args.last_failed:
        failures = History(suite, ruby).failures()
        if not (cases := [case for case in cases if case.id in failures]):
            raise RubricError(f"--last-failed: no failure of {ruby.name} is on record")
    digest = sha256(" ".join(case.id for case in cases).encode()).hexdigest()[:16]
    if not (cases := cases[args.shard.index - 1 :: args.shard.count]):
        raise RubricError("--shard: there are more shards than cases")
    partial = args.selectors or args.smoke or args.last_failed or args.shard.index > 1
    run = Run(
        implementation=ruby.name,
        edition=ruby.edition,
        planned=len(cases),
        selection=digest,
        shard=args.shard,
        baseline=printable(str(args.baseline)) if baseline else None,
        stale=stale_entries(baseline, selected, ruby.edition) if baseline and not partial else (),
        left_out=left_out,
    )
    return run, load_all(lambda case: prepare(suite, case, ruby.edition), cases)


def _conduct(
    run: Run, trials: Sequence[Trial], examiner: Examiner, writer: Writer, *, exit_first: bool
) -> Run:
    """Write results as soon as all before them are in, so that output has a fixed order."""
    progress = Progress(len(trials))
    results: dict[str, Result] = {}
    unwritten = deque(trial.case.id for trial in trials)
    interrupted = False

    def emit(text: str) -> None:
        if text:
            progress.hide()
            sys.stdout.write(text)
            sys.stdout.flush()

    try:
        emit(writer.opening(run))
        with closing(examiner.examine(trials)) as arrivals:
            for result in arrivals:
                results[result.case] = result
                while unwritten and unwritten[0] in results:
                    emit(writer.result(results[unwritten.popleft()]))
                progress.advance(failing=result.standing.fails_gate)
                if exit_first and result.standing.fails_gate:
                    break
    except KeyboardInterrupt:
        interrupted = True
    finally:
        progress.hide()
    emit("".join(writer.result(results[case]) for case in unwritten if case in results))
    run = replace(run, results=tuple(results[c] for c in sorted(results)), interrupted=interrupted)
    emit(writer.closing(run))
    return run


def main(args: Namespace) -> int:
    if args.exit_first and args.update_baseline:
        raise RubricError("-x would stop before --update-baseline has its results")
    suite = Suite(args.suite)
    baseline = output.baseline(args)
    writer = output.writer(args)
    ruby = options.implementation(args)
    run, trials = _plan(args, suite, ruby, baseline)
    memcheck = Memcheck(ruby, args.suppressions) if args.valgrind else None
    examiner = Examiner(
        suite, ruby, jobs=args.jobs, retries=args.retries, baseline=baseline, memcheck=memcheck
    )
    live = Writer() if args.update_baseline else writer
    run = _conduct(run, trials, examiner, live, exit_first=args.exit_first)
    if baseline and args.update_baseline:
        if run.complete:
            run = against(output.update(args, baseline, run), run.baseline or "", run)
        sys.stdout.write(writer.whole(run))
    History(suite, ruby).note(run.results)
    return output.finish(args, run)
