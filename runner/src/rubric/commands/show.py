"""Show a rule with its cases, or a case with its expected results."""

import textwrap
from argparse import ArgumentParser, Namespace

from rubric import options
from rubric.errors import RubricError
from rubric.escaping import as_text, printable
from rubric.files import read_bytes
from rubric.rules import RULE_ID
from rubric.suite import Suite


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
    lines = [as_text(read_bytes(case.path)).rstrip()]
    for expected, editions in suite.expectations(case).items():
        lines += ["", f"Expected in {', '.join(editions)}:"]
        lines.append(textwrap.indent(expected.text().rstrip(), "  "))
    return lines


def main(args: Namespace) -> int:
    is_rule = RULE_ID.fullmatch(args.name) and not args.name.endswith(".rb")
    print(printable("\n".join((_rule if is_rule else _case)(Suite(args.suite), args.name))))
    return 0
