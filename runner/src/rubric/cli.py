"""The `rubric` command."""

import io
import os
import resource
import signal
import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import Final

from rubric import __version__
from rubric.errors import RubricError, suggestion
from rubric.escaping import printable

_COMMANDS: Final = {
    "run": "run cases on a Ruby and judge them",
    "explore": "find every outcome that the rules allow a program",
    "fuzz": "look for differences with random programs",
    "list": "list cases or rules",
    "show": "show a rule with its cases, or a case with its expected results",
    "merge": "join the results of shards",
    "compare": "show what changed between two runs",
    "report": "write the specification and results as a static site",
    "heap": "write a page that steps through a program's collections",
    "record": "record expected files from CRuby",
    "check": "check that rules, cases and expected files agree",
    "survey": "explore every case, to find those that can flake",
    "editions": "print the page of what changed between editions",
}
_CLEAN_UP_SECONDS: Final = 2.0


def _top_parser() -> ArgumentParser:
    listing = "\n".join(f"  {name:10}{summary}" for name, summary in _COMMANDS.items())
    parser = ArgumentParser(
        prog="rubric",
        description=f"An executable specification of Ruby's lifecycle.\n\ncommands:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"rubric {__version__}")
    parser.add_argument("command", metavar="COMMAND", help="see 'rubric COMMAND --help'")
    return parser


def _dispatch(words: Sequence[str]) -> int:
    name = _top_parser().parse_args(words[:1]).command
    if name not in _COMMANDS:
        raise RubricError(f"unknown command '{name}'{suggestion(name, _COMMANDS)}")
    command = import_module(f"rubric.commands.{name}")  # Only one, to keep start-up short.
    parser = ArgumentParser(prog=f"rubric {name}", description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    return int(command.main(parser.parse_intermixed_args(words[1:])))


def _catch_interrupts() -> None:
    """Treat a cancelled CI job like Ctrl-C. An echo of the signal must not break off clean-up."""
    deaf_until = 0.0

    def interrupt(_number: int, _frame: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _CLEAN_UP_SECONDS
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, interrupt)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Honour nohup.
        signal.signal(signal.SIGHUP, interrupt)


def _prepare_process() -> None:
    _catch_interrupts()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If ignored, exit statuses would be lost.
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def main() -> int:
    _prepare_process()
    if len(sys.argv) == 1:
        _top_parser().print_help(sys.stderr)
        return 2
    try:
        status = _dispatch(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("rubric: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        return 128 + signal.SIGPIPE
    except (RubricError, OSError) as error:
        print(f"rubric: {printable(str(error))}", file=sys.stderr)
        return 2
    return status
