"""Check that rules, cases, expected files, generators and baselines agree."""

from argparse import ArgumentParser, Namespace

from rubric import options
from rubric.duplicates import likeness
from rubric.escaping import printable
from rubric.generators import generator_problems
from rubric.suite import Suite
from rubric.traceability import baseline_problems, expected_problems, rule_problems
from rubric.wording import plural


def configure(parser: ArgumentParser) -> None:
    options.add_suite(parser)
    options.add_jobs(parser)


def main(args: Namespace) -> int:
    suite = Suite(args.suite)
    chapters = suite.chapters()
    cases = suite.cases()
    alike = likeness(cases, args.jobs)
    problems = [
        *rule_problems(suite, chapters, cases),
        *expected_problems(suite, cases),
        *baseline_problems(suite, cases),
        *generator_problems(suite, cases),
        *(f"{case.path}:1: duplicate of {twin.id}" for case, twin in alike.duplicates),
    ]
    for problem in problems:
        print(printable(problem.removeprefix(f"{suite.root}/")))
    rules = sum(len(chapter.rules) for chapter in chapters)
    generated = sum(bool(case.generator) for case in cases)
    print(f"{plural(rules, 'rule')} in {plural(len(chapters), 'chapter')}")
    print(
        f"{plural(len(cases), 'case')}: {len(cases) - generated} written one by one, "
        f"{generated} generated; {alike.distinct_without_literals} differ once comments and "
        "literals are removed"
    )
    print(plural(len(problems), "problem"))
    return 1 if problems else 0
