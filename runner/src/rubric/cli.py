"""The `rubric` command."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from rubric.errors import RubricError


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    top = ArgumentParser(prog="rubric")
    top.add_argument("command", choices=["run", "record"])
    name = top.parse_args(words[:1]).command
    command = import_module(f"rubric.commands.{name}")
    parser = ArgumentParser(prog=f"rubric {name}", description=command.__doc__)
    command.configure(parser)
    try:
        return int(command.main(parser.parse_intermixed_args(words[1:])))
    except RubricError as error:
        print(f"rubric: {error}", file=sys.stderr)
        return 2
