"""Cases, read from their header comments."""

import json
import os
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from rubric import editions
from rubric.errors import InputError, suggestion
from rubric.files import decode, read_bytes
from rubric.outcome import signal_number
from rubric.rules import RULE_ID

STDIN_LIMIT: Final = 16384
"""What a pipe holds everywhere, so that writing a case's input never blocks."""

_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:#[^\n]*\n?)*")
_FIELD = re.compile(r"#\s*([A-Za-z_-]+)\s*:\s*(.*)")
_MAGIC = re.compile(
    r"#!|#\s*(?:-\*-|(?:en)?coding:|frozen.string.literal:|shareable.constant.value:|warn.indent:)"
)
_FEATURE = re.compile(r"[A-Z]\w*(?:::[A-Z]\w*)*(?:[.#][^\s\"\\#]+)?|[a-z_][\w-]*[?!=]?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Cue:
    """A signal to send once a line appears on stdout."""

    signal: int
    marker: bytes


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    path: str
    title: str
    rules_line: int
    rules: tuple[str, ...]
    requires: tuple[str, ...] = ()
    editions: tuple[str, ...] = editions.EDITIONS
    args: tuple[str, ...] = ()
    argv: tuple[str, ...] = ()
    env: tuple[str, ...] = ()
    stdin: bytes = b""
    signal: tuple[Cue, ...] = ()
    stderr: re.Pattern[str] | None = None
    timing: str | None = None
    generator: str | None = None

    @property
    def chapter(self) -> str:
        return chapter_of(self.id)

    @property
    def needs_gems(self) -> bool:
        return any(map(is_gem_feature, self.requires))

    def expand(self, words: tuple[str, ...]) -> list[str]:
        return [word.replace("{dir}", os.path.dirname(self.path)) for word in words]


def chapter_of(case_id: str) -> str:
    return case_id.partition("/")[0]


def is_gem_feature(feature: str) -> bool:
    return feature == "Gem" or feature.startswith(("Gem.", "Gem::"))


def _names(value: str, form: re.Pattern[str], what: str) -> tuple[str, ...]:
    names = tuple(value.split())
    for name in names:
        if not form.fullmatch(name):
            raise ValueError(f"'{name}' is not {what}; separate several with spaces")
    return names


def _editions(value: str) -> tuple[str, ...]:
    named = {edition for word in value.split() for edition in editions.expand(word)}
    return tuple(edition for edition in editions.EDITIONS if edition in named)


def _words(value: str) -> tuple[str, ...]:
    if "\0" in value:
        raise ValueError("a NUL byte cannot be passed to a program")
    return tuple(shlex.split(value))


def _env(value: str) -> tuple[str, ...]:
    pairs = _words(value)
    for pair in pairs:
        if not re.match(r"\w+=", pair):
            raise ValueError(f"'{pair}' is not NAME=VALUE")
    return pairs


def _stdin(value: str) -> bytes:
    if not value.startswith('"'):
        raise ValueError('write a JSON string, such as "line\\n"')
    data: bytes = json.loads(value).encode()
    if len(data) > STDIN_LIMIT:
        raise ValueError(f"more than {STDIN_LIMIT} bytes; read a fixture instead")
    return data


def _signal(value: str) -> tuple[Cue]:
    name, _, marker = value.partition(" after ")
    if not marker:
        raise ValueError("write 'NAME after LINE', such as 'INT after ready'")
    return (Cue(signal_number(name.strip()), marker.strip().encode()),)


def _timing(value: str) -> str:
    if value != "gc":
        raise ValueError("the only value is 'gc'")
    return value


_KEYS: Final[dict[str, Callable[[str], Any]]] = {
    "rules": lambda value: _names(value, RULE_ID, "a rule id"),
    "requires": lambda value: _names(value, _FEATURE, "a feature name"),
    "editions": _editions,
    "args": _words,
    "argv": _words,
    "env": _env,
    "stdin": _stdin,
    "signal": _signal,
    "stderr": lambda value: re.compile(value, re.MULTILINE),
    "timing": _timing,
    "generator": str,
}
_STRAY_KEY = re.compile(rb"(?:\s*#[^\n]*\n)*?\s*# (?:%s):" % "|".join(_KEYS).encode())


def _add_field(fields: dict[str, Any], key: str, value: str) -> None:
    if key not in _KEYS:
        raise ValueError(f"unknown header key{suggestion(key.lower(), _KEYS)}")
    if not value:
        raise ValueError("the value is missing")
    if key not in fields:
        fields[key] = _KEYS[key](value)
    elif key == "signal":
        fields[key] += _signal(value)
    else:
        raise ValueError("given twice")


def header_length(source: bytes) -> int:
    match = _HEADER.match(source)
    return match.end() if match else 0


def _reject_stray_key(source: bytes, path: str) -> None:
    """A key cut off from the header would be ignored, and the case would check less."""
    stray = _STRAY_KEY.match(source, header_length(source))
    if stray:
        line = source.count(b"\n", 0, stray.end()) + 1
        raise InputError(path, line, "a blank line or an indent cuts this key off from the header")


def load_case(case_id: str, path: str) -> Case:
    source = read_bytes(path)
    title = ""
    rules_line = 0
    fields: dict[str, Any] = {}
    for number, raw in enumerate(decode(source[: header_length(source)], path).split("\n"), 1):
        line = raw.strip()
        if not line or _MAGIC.match(line):
            continue
        field = _FIELD.fullmatch(line)
        if not title and not (field and field[1] in _KEYS):
            title = line[1:].strip()
        elif field and (field[1].islower() or field[1].lower() in _KEYS):
            try:
                _add_field(fields, field[1], field[2])
            except (ValueError, re.error) as error:
                raise InputError(path, number, f"{field[1]}: {error}") from error
            if field[1] == "rules":
                rules_line = number
    _reject_stray_key(source, path)
    if not rules_line:
        raise InputError(path, 1, "the header has no '# rules:' line")
    if not title:
        raise InputError(path, 1, "the header's first line must say what the case shows")
    return Case(case_id, path, title, rules_line, **fields)
