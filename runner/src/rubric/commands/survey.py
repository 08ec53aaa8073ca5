"""Explore the suite's own cases: none may have an outcome that its expected file does not allow."""

import re
import shlex
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from rubric import options
from rubric.commands.explore import add_bounds, bounds_of
from rubric.errors import InputError, RubricError
from rubric.escaping import printable
from rubric.explorer import Bounds, Endless, Exploration, Finding, Stuck, Subject
from rubric.files import read_lines
from rubric.implementation import Implementation, identify
from rubric.judge import Failure, judge
from rubric.outcome import Outcome, TimedOut
from rubric.process import Booth
from rubric.profiles import load_profiles
from rubric.progress import Progress
from rubric.selection import Trial, applicable, prepare
from rubric.suite import Suite, load_all
from rubric.wording import left_out_in_words
from rubric.workers import in_parallel
from rubric.writers.exploration import bounds_in_words, counted, describe

_BOUNDS: Final = Bounds(schedules=200, seconds=2.0)
_SHOWN_FINDINGS: Final = 2

_Excuses = Mapping[tuple[str, int], str]
"""Why an allowed outcome is out of reach, by its case and its place in the expected file."""


def configure(parser: ArgumentParser) -> None:
    options.add_selectors(parser)
    options.add_jobs(parser)
    options.add_vm_edition(parser)
    parser.add_argument(
        "--unreached", type=Path, metavar="FILE", help="allowed outcomes that no schedule leads to"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="name incomplete searches")
    add_bounds(parser, _BOUNDS)


def _load_excuses(path: Path) -> _Excuses:
    excuses = {}
    for number, line in enumerate(map(str.strip, read_lines(path)), 1):
        if line and not line.startswith("#"):
            match = re.fullmatch(r"(\S+)\s+([0-9]{1,9})\s+#\s*(\S.*)", line)
            if not match:
                raise InputError(path, number, "expected 'CHAPTER/NAME N  # reason'")
            excuses[match[1], int(match[2])] = match[3]
    return excuses


def _subject(trial: Trial, vm: Implementation) -> Subject:
    return Subject(trial.case.path, vm.invocation(trial.case), may_be_refused=True)


def _objection(trial: Trial, finding: Finding) -> str | None:
    if isinstance(finding.ending, Stuck | Endless):
        return str(finding.ending)
    if isinstance(finding.ending, TimedOut):
        return None  # That is the search's budget, and not the case's limit.
    outcome = Outcome(finding.stdout, finding.stderr, finding.ending)
    verdict = judge(trial.case, trial.expected, outcome)
    return verdict.detail if isinstance(verdict, Failure) else None


def _flakes(trial: Trial, found: Exploration, vm: Implementation) -> Iterator[str]:
    findings = (*found.outcomes, *found.unfinished)
    wrong = [(finding, why) for finding in findings if (why := _objection(trial, finding))]
    for finding, why in wrong[:_SHOWN_FINDINGS]:
        command = shlex.join(_subject(trial, vm).replaying(finding.token).argv)
        lines = [*describe(finding), f"replay: {command}"]
        yield "\n  ".join([f"FLAKE {trial.case.id}: {why}", *lines])


def _unreached(trial: Trial, found: Exploration) -> set[int]:
    reached = {(finding.ending, finding.stdout) for finding in found.outcomes}
    places = enumerate(trial.expected.allowed, 1)
    return {place for place, allowed in places if (allowed.ending, allowed.stdout) not in reached}


def _reach_faults(trial: Trial, found: Exploration, excuses: _Excuses) -> Iterator[str]:
    case_id = trial.case.id
    unreached = _unreached(trial, found) if len(trial.expected.allowed) > 1 else set()
    excused = {place for case, place in excuses if case == case_id}
    for place in sorted(unreached - excused):
        yield f"UNREACHED {case_id}: no schedule leads to its allowed outcome {place}"
    for place in sorted(excused - unreached):
        yield f"STALE {case_id}: its outcome {place} is listed as unreached, and is not"


def _summary(results: Sequence[tuple[Trial, Exploration]], bounds: Bounds) -> Iterator[str]:
    searches = [found for _, found in results]
    complete = [found for found in searches if found.complete]
    schedules = sum(found.schedules for found in searches)
    yield f"{counted(len(searches), 'case')} in {counted(schedules, 'schedule')}."
    yield (
        f"The search was complete for {len(complete):,}, for up to {bounds_in_words(bounds)}; "
        f"{sum(found.schedules > 2 for found in complete):,} of them had choices to make."
    )
    kinds = Counter(found.gaps[0] for found in searches if found.gaps)
    if kinds:
        causes = ", ".join(f"{number} {gap}" for gap, number in kinds.most_common())
        yield f"It was not for {kinds.total():,}, by cause: {causes}."
    if unjudged := sum(not found.outcomes for found in searches):
        yield f"In {counted(unjudged, 'case')} no schedule ended, so nothing was judged."
    sets = [(trial, found) for trial, found in results if len(trial.expected.allowed) > 1]
    allowed = sum(len(trial.expected.allowed) for trial, _ in sets)
    reached = allowed - sum(len(_unreached(*pair)) for pair in sets)
    yield f"Cases with several allowed outcomes: {len(sets)}. Reached: {reached} of {allowed}."


def _plan(suite: Suite, selectors: Sequence[str], vm: Implementation) -> list[Trial]:
    cases, left_out = applicable(suite, suite.cases(selectors), vm)
    if left_out:
        print("Left out:", left_out_in_words(left_out))
    if not cases:
        raise RubricError("no case to explore")
    return load_all(lambda case: prepare(suite, case, vm.edition), cases)


def main(args: Namespace) -> int:
    excuses = _load_excuses(args.unreached) if args.unreached else {}
    bounds = bounds_of(args)
    results = []
    faults = []
    vm = identify(None, load_profiles(), edition=args.edition)
    trials = _plan(Suite(args.suite), args.selectors, vm)

    def search(booth: Booth, trial: Trial) -> Exploration:
        own = replace(bounds, collections=0) if trial.case.timing else bounds
        return _subject(trial, vm).explore(booth, own)

    progress = Progress(len(trials))
    for trial, found in in_parallel(search, trials, args.jobs):
        new = [*_flakes(trial, found, vm), *_reach_faults(trial, found, excuses)]
        progress.advance(failing=bool(new))
        faults += new
        results.append((trial, found))
    progress.hide()

    if not args.selectors:
        strays = {case for case, _ in excuses} - {trial.case.id for trial in trials}
        faults += [
            f"STALE {case}: it is listed as unreached, and was not explored" for case in strays
        ]
    incomplete = [f"incomplete {t.case.id}: {', '.join(f.gaps)}" for t, f in results if f.gaps]
    verdict = "FAILED" if faults else "OK: no schedule that was tried makes a case fail"
    lines = [*sorted(incomplete if args.verbose else []), *sorted(faults)]
    print(printable("\n".join([*lines, *_summary(results, bounds), verdict])))
    return 1 if faults else 0
