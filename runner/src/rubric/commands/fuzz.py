"""Run random programs on a Ruby, and report the outcomes that the rules do not allow."""

import tempfile
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from rubric import editions, files, options
from rubric.baseline import load_baseline
from rubric.cases import Case
from rubric.fuzz.exclusions import Exclusion, applying
from rubric.fuzz.findings import Finding, add_to
from rubric.fuzz.forms import FORMS, Form
from rubric.fuzz.generate import generate
from rubric.fuzz.oracle import DIFFERENCES, Comparison, Oracle, Ruling
from rubric.fuzz.program import Body, source
from rubric.fuzz.shrink import shrink
from rubric.implementation import Implementation, identify
from rubric.probes import Prober
from rubric.process import Booth
from rubric.profiles import load_profiles
from rubric.progress import Progress
from rubric.rules import Level
from rubric.suite import Suite
from rubric.workers import in_parallel

_SHARE_OF_TIMEOUT: Final = 0.2
"""Programs are tiny, and shrinking one that hangs waits for the limit at many of its steps."""


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--ruby", required=True, metavar="CMD", help="the Ruby's command line")
    add("--edition", choices=editions.EDITIONS, help="default: chosen by RUBY_VERSION")
    add("--profile", metavar="NAME", help="default: chosen by RUBY_ENGINE")
    add("--config", type=Path, metavar="FILE", help="your own profiles (default: ./rubric.toml)")
    add("--all-levels", action="store_true", help="also use statements of level cruby")
    add("--baseline", type=Path, metavar="FILE", help="known defects (default: ci/baselines)")
    add("--seed", type=int, default=1, metavar="N", help="default: 1")
    add("-n", "--count", type=options.count, default=1000, metavar="N", help="default: 1000")
    add("--show", type=options.count, metavar="N", help="print the Nth program and run nothing")
    add(
        "--stop-after",
        type=options.count,
        default=20,
        metavar="N",
        help="differences (default: 20)",
    )
    add("--output", type=Path, metavar="DIR", help="write a case there for each finding")
    add("--timeout", type=options.seconds, metavar="S", help="limit for one run of a program")
    options.add_jobs(parser)


def _usable_forms(suite: Suite, ruby: Implementation, args: Namespace) -> frozenset[str]:
    def binds(form: Form) -> bool:
        if form.editions and ruby.edition not in editions.expand(form.editions):
            return False
        all_levels = args.all_levels or ruby.profile.all_levels
        return all_levels or suite.rule(form.rule).level is not Level.CRUBY

    cases = [
        Case(form.name, "", "", 0, (form.rule,), tuple(form.requires.split()))
        for form in filter(binds, FORMS.values())
    ]
    prober = Prober(suite, ruby, args.jobs)
    prober.learn(cases)
    return frozenset(case.id for case in cases if not prober.missing(case))


def _exclusions(suite: Suite, ruby: Implementation, baseline: Path | None) -> list[Exclusion]:
    if baseline is None:
        name = f"cruby-{ruby.edition}" if ruby.engine == "ruby" else ruby.engine
        baseline = suite.root / f"ci/baselines/{name}.txt"
        if not baseline.exists():
            return applying(())
    return applying(
        {c for c, e in load_baseline(baseline).entries.items() if e.shortfall != "unsupported"}
    )


def _shrunk(
    program: Body, comparison: Comparison, oracle: Oracle, exclusions: Sequence[Exclusion]
) -> Finding:
    """A difference may become firmer as it shrinks, but never less firm."""

    def still_differs(variant: Body) -> bool:
        nonlocal comparison
        if any(exclusion.covers(variant) for exclusion in exclusions):
            return False
        seen = oracle.compare(booth, source(variant))
        if seen.ruling not in (comparison.ruling, Ruling.FORBIDDEN):
            return False
        comparison = seen
        return True

    with Booth() as booth:
        smallest = shrink(program, still_differs)
    return Finding(smallest, comparison)


def _summary(tally: Counter[Ruling], findings: int) -> str:
    parts = ", ".join(f"{tally[ruling]} {ruling}" for ruling in Ruling if tally[ruling])
    return f"{tally.total()} programs: {parts}. Findings: {findings}"


def main(args: Namespace) -> int:
    suite = Suite()
    profiles = load_profiles(args.config)
    ruby = identify(
        args.ruby, profiles, profile_name=args.profile, edition=args.edition, timeout=args.timeout
    )
    limit = args.timeout or ruby.profile.timeout * _SHARE_OF_TIMEOUT
    usable = _usable_forms(suite, ruby, args)
    exclusions = _exclusions(suite, ruby, args.baseline)
    draw = partial(generate, args.seed, usable=usable, exclusions=exclusions)
    if args.show:
        print(source(draw(args.show)), end="")
        return 0
    vm = identify(None, profiles, edition=ruby.edition, timeout=args.timeout)
    print(
        f"{ruby.name}, edition {ruby.edition}, seed {args.seed}: {len(usable)} of {len(FORMS)} forms"
    )
    print(f"Excluded: {' '.join(exclusion.name for exclusion in exclusions)}\n", flush=True)

    def draw_and_compare(booth: Booth, number: int) -> Comparison:
        return oracle.compare(booth, source(draw(number)))

    tally: Counter[Ruling] = Counter()
    findings: dict[tuple[str, ...], Finding] = {}
    progress = Progress(args.count, "programs")
    try:
        with tempfile.TemporaryDirectory(prefix="rubric-") as folder:
            oracle = Oracle(ruby, vm, Path(folder), limit)
            numbers = range(1, args.count + 1)
            with closing(in_parallel(draw_and_compare, numbers, args.jobs)) as results:
                for number, comparison in results:
                    differs = comparison.ruling in DIFFERENCES
                    if differs:
                        finding = _shrunk(draw(number), comparison, oracle, exclusions)
                        add_to(findings, replace(finding, numbers=[number]))
                    tally[comparison.ruling] += 1
                    progress.advance(failing=differs)
                    if sum(tally[ruling] for ruling in DIFFERENCES) == args.stop_after:
                        break
    finally:  # An interrupted run still says what it found.
        progress.hide()
        for finding in sorted(findings.values(), key=lambda each: each.signature):
            print(finding.report())
            if args.output:
                files.replace(args.output / f"{finding.name}.rb", finding.case(ruby.name))
        print(_summary(tally, len(findings)))
    return 1 if findings else 0
