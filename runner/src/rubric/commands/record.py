"""Record expected files from CRuby releases."""

import os
import shlex
import textwrap
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing

from rubric import editions, options
from rubric.baseline import load_baseline
from rubric.cases import Case
from rubric.errors import RubricError
from rubric.files import cache_folder
from rubric.implementation import Implementation, identify
from rubric.outcome import Outcome, TimedOut
from rubric.probes import Prober
from rubric.process import Booth
from rubric.profiles import load_profiles
from rubric.recording import Observations, RefusalError, apply, plan_files, refusal_of
from rubric.suite import Suite
from rubric.workers import in_parallel


def configure(parser: ArgumentParser) -> None:
    options.add_selectors(parser)
    options.add_jobs(parser)
    add = parser.add_argument
    add("--timeout", type=options.seconds, metavar="S", help="limit for one run of a case")
    add("--ruby", action="append", metavar="CMD", help="a CRuby; repeatable (default: all five)")
    add("--runs", type=options.count, default=3, metavar="N", help="runs on each (default: 3)")
    add("--missing", action="store_true", help="only cases that have no expected file")
    add("--split", action="store_true", help="let older editions differ from a derived file")


def _releases(commands: Sequence[str] | None, timeout: float | None) -> list[Implementation]:
    installed = [shlex.quote(str(p)) for p in sorted(cache_folder().glob("ruby-*/bin/ruby"))]
    profiles = load_profiles()
    found: dict[str, Implementation] = {}
    for command in commands or installed:
        ruby = identify(command, profiles, timeout=timeout)
        if ruby.engine != "ruby":
            raise RubricError(f"only CRuby is recorded from, and '{command}' is {ruby.name}")
        if not ruby.version.startswith(f"{ruby.edition}."):
            raise RubricError(f"{ruby.name} is not the release of any edition")
        if found.setdefault(ruby.edition, ruby) is not ruby:
            raise RubricError(f"two Rubies of edition {ruby.edition}; choose with --ruby")
    if not commands and (absent := [e for e in editions.RELEASES if e not in found]):
        raise RubricError(
            f"no CRuby {', '.join(absent)} in {cache_folder()}; "
            "run ci/install-tools, or name the releases with --ruby"
        )
    return list(found.values())


def _defects(suite: Suite, edition: str) -> set[str]:
    path = suite.root / f"ci/baselines/cruby-{edition}.txt"
    return set(load_baseline(path).entries) if path.exists() else set()


def _run(case: Case, rubies: Sequence[Implementation], args: Namespace) -> dict[str, list[Outcome]]:
    runs: dict[str, list[Outcome]] = {}

    def run(booth: Booth, ruby: Implementation) -> Outcome:
        return booth.run(ruby.invocation(case))

    with closing(in_parallel(run, [*rubies] * args.runs, args.jobs)) as outcomes:
        for ruby, outcome in outcomes:
            if isinstance(outcome.ending, TimedOut):  # Do not sit through the other runs.
                raise refusal_of(ruby.edition, "time-out", outcome)
            runs.setdefault(ruby.edition, []).append(outcome)
    return runs


def _observe(
    suite: Suite, cases: Sequence[Case], rubies: Sequence[Implementation], args: Namespace
) -> Iterator[tuple[Case, Observations | RefusalError]]:
    defects = {edition: _defects(suite, edition) for edition in editions.RELEASES}
    probers = {ruby.edition: Prober(suite, ruby, args.jobs) for ruby in rubies}
    for edition, prober in probers.items():
        prober.learn(case for case in cases if edition in case.editions)
    for case in cases:
        defective = frozenset(e for e in editions.RELEASES if case.id in defects[e])
        judges = [r for r in rubies if r.edition in set(case.editions) - defective]
        lacking = [
            f"{ruby.name} lacks {' '.join(missing)}"
            for ruby in judges
            if (missing := probers[ruby.edition].missing(case))
        ]
        if lacking:
            yield case, RefusalError(f"{'; '.join(lacking)}. Check 'requires:' and 'editions:'")
            continue
        try:
            yield case, Observations(case, _run(case, judges, args), defective)
        except RefusalError as refusal:
            yield case, refusal


def main(args: Namespace) -> int:
    suite = Suite(args.suite)
    cases = suite.cases(args.selectors)
    if args.missing:
        cases = [case for case in cases if not suite.find_expected(case, case.editions[-1])]
    rubies = _releases(args.ruby, args.timeout)
    tally: Counter[str] = Counter()
    for case, seen in _observe(suite, cases, rubies, args):
        try:
            if isinstance(seen, RefusalError):
                raise seen
            changes = apply(plan_files(suite, seen, split=args.split))
        except RefusalError as refusal:
            print(
                f"REFUSED {case.id}: {textwrap.indent(str(refusal), '    ').lstrip()}", flush=True
            )
            tally["refused"] += 1
        else:
            for action, path in changes:
                print(action, os.path.relpath(path, suite.root), flush=True)
            tally["recorded" if changes else "unchanged"] += 1
    print(", ".join(f"{tally[word]} {word}" for word in ("recorded", "unchanged", "refused")))
    return 1 if tally["refused"] else 0
