"""The editions of the specification."""

import re
from typing import Final

CLASSIC: Final = "classic"
RELEASES: Final = ("3.1", "3.2", "3.3", "3.4", "4.0")
EDITIONS: Final = (CLASSIC, *RELEASES)
DEFAULT: Final = RELEASES[-1]
CLASSIC_FOLLOWS: Final = "3.2"


def expand(word: str) -> tuple[str, ...]:
    """The editions that `3.3` or `3.3+` stands for."""
    if word in EDITIONS:
        return (word,)
    if word.endswith("+") and word[:-1] in RELEASES:
        return RELEASES[RELEASES.index(word[:-1]) :]
    raise ValueError(f"unknown edition '{word}'; the editions are {', '.join(EDITIONS)}")


def for_version(version: str) -> str:
    """The edition that judges a Ruby with this `RUBY_VERSION`."""
    match = re.match(r"(\d+)\.(\d+)", version)
    if not match:
        return DEFAULT
    number = (int(match[1]), int(match[2]))
    if number < (2, 0):
        return CLASSIC
    return next((e for e in RELEASES if number <= tuple(map(int, e.split(".")))), DEFAULT)
