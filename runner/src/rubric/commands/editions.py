"""Print the page of what changed between editions."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rubric import files, options
from rubric.changes import editions_page
from rubric.suite import Suite


def configure(parser: ArgumentParser) -> None:
    options.add_suite(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--write", type=Path, metavar="FILE", help="replace FILE with the page")
    add("--check", type=Path, metavar="FILE", help="fail unless FILE is the current page")


def main(args: Namespace) -> int:
    page = editions_page(Suite(args.suite).chapters())
    if args.write:
        files.replace(args.write, page)
    elif not args.check:
        sys.stdout.write(page)
    elif files.read_lines(args.check) != [line.rstrip() for line in page.splitlines()]:
        print(f"{args.check} is out of date; run 'rubric editions --write {args.check}'")
        return 1
    return 0
