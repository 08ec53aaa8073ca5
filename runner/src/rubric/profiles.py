"""Profiles: the flags and limits that suit an implementation."""

import math
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Final

from rubric.errors import InputError, suggestion
from rubric.files import read_lines

DATA: Final = Path(__file__).resolve().parent / "data"
CONFIG_NAME: Final = "rubric.toml"


@dataclass(frozen=True, slots=True)
class Profile:
    args: tuple[str, ...] = ()
    without_gems: tuple[str, ...] = ()
    edition_args: tuple[str, ...] = ()
    gc_stress_args: tuple[str, ...] = ()
    valgrind_args: tuple[str, ...] = ()
    suppressions: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    timeout: float = 20.0
    all_levels: bool = False


def _is_word(value: object) -> bool:
    return isinstance(value, str) and "\0" not in value


def _is_words(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_word, value))


def _is_env(value: object) -> bool:
    return isinstance(value, dict) and all(
        re.fullmatch(r"\w+", name) and _is_word(text) for name, text in value.items()
    )


_WORDS: Final = (_is_words, "a list of strings")
_KEYS: Final[dict[str, tuple[Callable[[Any], bool], str]]] = {
    "args": _WORDS,
    "without_gems": _WORDS,
    "edition_args": _WORDS,
    "gc_stress_args": _WORDS,
    "valgrind_args": _WORDS,
    "suppressions": _WORDS,
    "env": (_is_env, "a table of strings"),
    "timeout": (lambda v: type(v) in (int, float) and 0 < v < math.inf, "a positive number"),
    "all_levels": (lambda v: isinstance(v, bool), "true or false"),
}


def _line_of(lines: list[str], *names: str) -> int:
    """The line of a nested key. tomllib keeps no positions, so follow the names in order."""
    at = 0
    for name in names:
        word = re.compile(rf"[^#]*(?<![\w-]){re.escape(name)}(?![\w-])")
        at = next((index for index in range(at, len(lines)) if word.match(lines[index])), at)
    return at + 1


def _settings(
    table: Mapping[str, Any], path: Path, line_of: Callable[[str], int]
) -> Iterator[tuple[str, Any]]:
    for spelling, value in table.items():
        key = spelling.lower()
        if key not in _KEYS:
            cause = f"unknown key '{spelling}'{suggestion(key, _KEYS)}"
            raise InputError(path, line_of(spelling), cause)
        is_valid, wanted = _KEYS[key]
        if not is_valid(value):
            raise InputError(path, line_of(spelling), f"'{spelling}' must be {wanted}")
        if key == "suppressions":
            value = [str(path.resolve().parent / each) for each in value]
        yield key, tuple(value) if isinstance(value, list) else value


def _overlay(profiles: dict[str, Profile], path: Path) -> None:
    lines = read_lines(path)
    try:
        document = tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise InputError(path, int(place[1]) if place else len(lines), str(error)) from error
    except (ValueError, RecursionError) as error:
        raise InputError(path, 1, f"a value is too large: {error}") from error
    for section, tables in document.items():
        if section.lower() != "profile" or not isinstance(tables, dict):
            raise InputError(path, _line_of(lines, section), "expected a [profile.NAME] table")
        for name, table in tables.items():
            if not isinstance(table, dict):
                raise InputError(path, _line_of(lines, name), "expected a [profile.NAME] table")
            settings = dict(_settings(table, path, partial(_line_of, lines, section, name)))
            profiles[name.lower()] = replace(profiles.get(name.lower(), Profile()), **settings)


def load_profiles(config: Path | None = None) -> dict[str, Profile]:
    """The built-in profiles, overlaid key by key with the user's. Names are in lower case."""
    profiles: dict[str, Profile] = {}
    _overlay(profiles, DATA / "profiles.toml")
    if config or Path(CONFIG_NAME).exists():
        _overlay(profiles, config or Path(CONFIG_NAME))
    return profiles
