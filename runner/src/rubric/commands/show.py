"""Show a rule with its cases, or a case with its expected results."""

import textwrap
from argparse import ArgumentParser, Namespace

from rubric import options
from rubric.errors import RubricError
from rubric.escaping import printable, readable
from rubric.files import read_bytes
from rubric.suite import Suite, names_a_rule


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="RULE", help="a rule id, or a case")
    options.add_suite(parser)


def _rule(suite: Suite, rule_id: str) -> list[str]:
    rule = suite.rule(rule_id)
    cases = [f"  {c.id}  {c.title}" for c in map(suite.case, suite.citing(rule_id))]
    return [f"{rule.id} ({rule.level})", "", rule.body, "", f"Cases: {len(cases)}", *cases]


def _case(suite: Suite, selector: str) -> list[str]:
    ids = suite.select([selector])
    if len(ids) > 1:
        raise RubricError(f"'{selector}' is not one rule or case; try 'rubric list {selector}'")
    case = suite.case(ids[0])
    lines = [readable(read_bytes(case.path))]
    for expected, editions in suite.expectations(case).items():
        lines += ["", f"Expected in {', '.join(editions)}:"]
        lines.append(textwrap.indent(expected.text().rstrip(), "  "))
    return lines


def main(args: Namespace) -> int:
    describe = _rule if names_a_rule(args.name) else _case
    print(printable("\n".join(describe(Suite(args.suite), args.name))))
    return 0
