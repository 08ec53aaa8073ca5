"""Run a program under every choice that the rules leave open, and show each distinct outcome."""

import os
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Final

from rubric import options
from rubric.errors import RubricError
from rubric.escaping import printable
from rubric.explorer import Bounds, Subject, explore
from rubric.writers import exploration

_LARGEST: Final = 2**62 - 1


def _amount(text: str) -> int:
    if not text.isdecimal() or int(text) > _LARGEST:
        raise ArgumentTypeError("must be a whole number from 0 to 2**62 - 1")
    return int(text)


def _budget(text: str) -> int:
    return min(options.count(text), _LARGEST)


def add_bounds(parser: ArgumentParser, usual: Bounds) -> None:
    group = parser.add_argument_group("bounds and budget")
    for name, read, metavar, text in (
        ("preemptions", _amount, "N", "thread switches forced on one schedule"),
        ("collections", _amount, "N", "collections added to one schedule"),
        ("schedules", _budget, "N", "schedules to run at most"),
        ("seconds", options.seconds, "S", "time to search at most"),
        ("seed", _amount, "N", "for the random search of a large program"),
    ):
        default = getattr(usual, name)
        text_with_default = f"{text} (default: {default:g})"
        group.add_argument(
            f"--{name}", type=read, default=default, metavar=metavar, help=text_with_default
        )


def bounds_of(args: Namespace) -> Bounds:
    return Bounds(args.preemptions, args.collections, args.schedules, args.seconds, args.seed)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a Ruby program")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    options.add_vm_edition(parser)
    parser.add_argument("--gc", metavar="COLLECTOR", help="as for rubric-vm")
    add_bounds(parser, Bounds())


def main(args: Namespace) -> int:
    if not os.path.isfile(args.file):
        raise RubricError(f"no such file: {args.file}")
    flags = [f"--{name}={value}" for name in ("edition", "gc") if (value := getattr(args, name))]
    found = explore(Subject.of(args.file, options=flags), bounds_of(args))
    if args.format == "json":
        sys.stdout.write(exploration.as_json(found))
    else:
        sys.stdout.write(exploration.as_text(found, printable(shlex.join([*flags, args.file]))))
    return 0
