"""Command-line options that several commands share."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from rubric.process import available_cores


def seconds(text: str) -> float:
    value = float(text)
    if not 0 < value < math.inf:
        raise ArgumentTypeError("must be a positive number of seconds")
    return value


def count(text: str) -> int:
    value = int(text)
    if value < 1:
        raise ArgumentTypeError("must be at least 1")
    return value


def add_suite(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--suite", type=Path, metavar="DIR", help="a folder with your own cases/ and expected/"
    )


def add_selectors(parser: ArgumentParser) -> None:
    add_suite(parser)
    parser.add_argument(
        "selectors", nargs="*", metavar="SELECTOR", help="a chapter, a rule id or a case's path"
    )


def add_limits(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-j", "--jobs", type=count, default=available_cores(), metavar="N",
        help="processes at a time (default: all cores)",
    )  # fmt: skip
    parser.add_argument(
        "--timeout", type=seconds, metavar="S", help="limit for one case (default: the profile's)"
    )
