"""List cases, or the rules that they test."""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter

from rubric import options
from rubric.errors import RubricError
from rubric.escaping import printable
from rubric.selection import applicable, smoke_tier
from rubric.suite import Suite


def configure(parser: ArgumentParser) -> None:
    options.add_selectors(parser)
    parser.add_argument("--smoke", action="store_true", help="only the smoke tier")
    form = parser.add_mutually_exclusive_group().add_argument
    form("--rules", action="store_true", help="rules, with their levels and numbers of cases")
    form("--paths", action="store_true", help="only the path of each case")
    group = parser.add_argument_group("only the cases that 'run' takes with these options")
    options.add_implementation(group.add_argument, running=False)


def main(args: Namespace) -> int:
    suite = Suite(args.suite)
    cases = suite.cases(args.selectors)
    if args.ruby is not None or args.profile or args.gc_stress:
        cases, _ = applicable(suite, cases, options.implementation(args))
    elif args.edition:
        cases = [case for case in cases if args.edition in case.editions]
    if args.smoke:
        cases = smoke_tier(cases)
    if not cases:
        raise RubricError("none of the selected cases applies")
    if args.paths:
        lines = [os.path.relpath(case.path) for case in cases]
    elif args.rules:
        cited = Counter(rule for case in cases for rule in case.rules)
        width = max(map(len, cited))
        lines = [f"{r:{width}}  {suite.rule(r).level:8}  {cited[r]}" for r in sorted(cited)]
    else:
        lines = [f"{case.id}  {case.title}" for case in cases]
    print(printable("\n".join(lines)))
    return 0
