"""Faults of the run itself, as opposed to faults of the Ruby under test."""

from collections.abc import Iterable
from difflib import get_close_matches


class RubricError(Exception):
    """The run cannot give a verdict. The command line reports it with status 2."""


class InputError(RubricError):
    """A file that the runner reads is malformed."""

    def __init__(self, path: object, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown name: the nearest known one, if any is near."""
    spellings = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), spellings, n=1)
    return f" (did you mean '{spellings[nearest[0]]}'?)" if nearest else ""
