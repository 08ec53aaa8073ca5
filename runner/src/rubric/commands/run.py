"""Run cases on a Ruby and judge them."""

from argparse import ArgumentParser, Namespace
from collections import Counter

from rubric import editions, options
from rubric.escaping import as_text, printable
from rubric.implementation import identify
from rubric.judge import Failure, Verdict, diff, judge
from rubric.probes import Prober
from rubric.process import run_all
from rubric.profiles import load_profiles
from rubric.suite import Suite, load_all


def configure(parser: ArgumentParser) -> None:
    options.add_selectors(parser)
    options.add_limits(parser)
    parser.add_argument("--ruby", metavar="CMD")
    parser.add_argument("--edition", choices=editions.EDITIONS)


def main(args: Namespace) -> int:
    suite = Suite(args.suite)
    cases = load_all(suite.case, suite.select(args.selectors))
    ruby = identify(args.ruby, load_profiles(), edition=args.edition, timeout=args.timeout)
    cases = [case for case in cases if ruby.edition in case.editions]
    load_all(lambda case: suite.rule(case.rules[0], case), cases)
    load_all(lambda case: suite.expected(case, ruby.edition), cases)
    prober = Prober(suite, ruby, args.jobs)
    prober.learn(cases)
    tally: Counter[Verdict] = Counter()
    for case in cases:
        if missing := prober.missing(case):
            print("unsupported", case.id, *missing)
            tally[Verdict.UNSUPPORTED] += 1
    work = ((case, ruby.invocation(case)) for case in cases if not prober.missing(case))
    for case, outcome in run_all(work, args.jobs):
        expected = suite.expected(case, ruby.edition)
        verdict = judge(case, expected, outcome)
        if isinstance(verdict, Failure):
            print(f"FAIL {case.id}: {verdict.detail}\n{diff(expected, outcome)}")
            print(printable(as_text(outcome.stderr[:600])))
            verdict = Verdict.FAIL
        tally[verdict] += 1
    print(f"{ruby.name}, edition {ruby.edition}:", *(f"{n} {v}" for v, n in tally.items()))
    return 1 if tally[Verdict.FAIL] or tally[Verdict.UNSUPPORTED] or not tally else 0
