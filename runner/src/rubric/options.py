"""Options that several commands, and the pytest plugin, share."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Final

from rubric import editions
from rubric.errors import RubricError
from rubric.implementation import Implementation, identify
from rubric.profiles import load_profiles
from rubric.workers import available_cores

_STRESS_SLOWDOWN: Final = 5
_VALGRIND_SLOWDOWN: Final = 15


def seconds(text: str) -> float:
    value = float(text)
    if not 0 < value < math.inf:
        raise ArgumentTypeError("must be a positive number of seconds")
    return value


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a whole number, at least 1")
    return int(text)


def _retries(text: str) -> int:
    return 0 if text == "0" else count(text)


def add_suite(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--suite", type=Path, metavar="DIR", help="a folder with your own cases/ and expected/"
    )


def add_selectors(parser: ArgumentParser) -> None:
    add_suite(parser)
    parser.add_argument(
        "selectors", nargs="*", metavar="SELECTOR", help="a chapter, a rule id or a case's path"
    )


def add_jobs(parser: ArgumentParser) -> None:
    text = "processes at a time (default: all cores)"
    parser.add_argument("-j", "--jobs", type=count, default=available_cores(), help=text)


def add_vm_edition(parser: ArgumentParser) -> None:
    parser.add_argument("--edition", choices=editions.EDITIONS, help="default: the newest")


def add_implementation(
    add: Callable[..., object], *, running: bool = True, timeout_flag: str = "--timeout"
) -> None:
    """`add` is argparse's `add_argument` or pytest's `addoption`."""
    add("--ruby", metavar="CMD", help="the Ruby's command line (default: the reference VM)")
    add("--edition", choices=editions.EDITIONS, help="default: chosen by RUBY_VERSION")
    add("--profile", metavar="NAME", help="default: chosen by RUBY_ENGINE")
    add("--config", metavar="FILE", help="your own profiles (default: ./rubric.toml)")
    add("--all-levels", action="store_true", help="include the cases of level cruby")
    add("--gc-stress", action="store_true", help="collect at every chance")
    if running:
        add(timeout_flag, dest="case_timeout", type=seconds, metavar="S", help="limit for a case")
        add("--retries", type=_retries, default=0, metavar="N", help="tell flaky from failing")
        add("--valgrind", action="store_true", help="fail a case on a memory error")
        add("--suppressions", action="append", default=[], metavar="FILE", help="for Valgrind")


def implementation(args: Namespace) -> Implementation:
    """The Ruby that the options of `add_implementation` describe."""
    timeout = getattr(args, "case_timeout", None)
    valgrind = getattr(args, "valgrind", False)
    if getattr(args, "suppressions", None) and not valgrind:
        raise RubricError("--suppressions needs --valgrind")
    profiles = load_profiles(args.config and Path(args.config))
    ruby = identify(
        args.ruby, profiles, profile_name=args.profile, edition=args.edition, timeout=timeout
    )
    if args.gc_stress:
        ruby = ruby.under_stress()
    slowdown = (_STRESS_SLOWDOWN if ruby.stressed else 1) * (_VALGRIND_SLOWDOWN if valgrind else 1)
    profile = replace(
        ruby.profile,
        timeout=timeout or ruby.profile.timeout * slowdown,
        all_levels=ruby.profile.all_levels or args.all_levels,
    )
    return replace(ruby, profile=profile)
