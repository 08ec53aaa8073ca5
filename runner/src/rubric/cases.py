"""Cases, read from their header comments."""

import json
import os
import re
import shlex
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from rubric import editions
from rubric.errors import InputError, suggestion
from rubric.files import decode, read_bytes
from rubric.outcome import signal_number
from rubric.process import Cue
from rubric.rules import RULE_ID

STDIN_LIMIT: Final = 16384
"""What a pipe holds everywhere, so that writing a case's input never blocks."""

_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s*#[^\n]*)*")
_FIELD = re.compile(r"#\s*([A-Za-z_-]+)\s*:\s*(.*)")
_MAGIC = re.compile(
    r"#!|#\s*(?:-\*-|(?:en)?coding:|frozen.string.literal:|shareable.constant.value:|warn.indent:)"
)
_FEATURE = re.compile(r"[A-Z]\w*(?:::[A-Z]\w*)*(?:[.#][^\s\"\\#]+)?|[a-z_][\w-]*[?!=]?", re.ASCII)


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
    named = {edition for word in value.lower().split() for edition in editions.expand(word)}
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
    match = re.fullmatch(r"(\S+)\s+after\s+([^\0]+)", value, re.IGNORECASE)
    if not match:
        raise ValueError("write 'NAME after LINE', such as 'INT after ready'")
    return (Cue(signal_number(match[1]), match[2].encode()),)


def _pattern(value: str) -> re.Pattern[str]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about Python's own future.
            return re.compile(value, re.MULTILINE)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from error


def _timing(value: str) -> str:
    if value.lower() != "gc":
        raise ValueError("the only value is 'gc'")
    return "gc"


_KEYS: Final[dict[str, Callable[[str], Any]]] = {
    "rules": lambda value: _names(value.lower(), RULE_ID, "a rule id"),
    "requires": lambda value: _names(value, _FEATURE, "a feature name"),
    "editions": _editions,
    "args": _words,
    "argv": _words,
    "env": _env,
    "stdin": _stdin,
    "signal": _signal,
    "stderr": _pattern,
    "timing": _timing,
    "generator": str,
}
_EXACT_KEY = re.compile(rb"\s*# (?:%s):" % "|".join(_KEYS).encode())


def _add_field(fields: dict[str, Any], key: str, value: str) -> None:
    if key not in _KEYS:
        raise ValueError(f"unknown header key{suggestion(key, _KEYS)}")
    if not value:
        raise ValueError("the value is missing")
    if key not in fields:
        fields[key] = _KEYS[key](value)
    elif key == "signal":
        fields[key] += _signal(value)
    else:
        raise ValueError("given twice")


def header_of(source: bytes) -> bytes:
    """The comments and blank lines before the first code."""
    match = _HEADER.match(source)
    return match[0] if match else b""


def _why_no_rules(source: bytes) -> str:
    if b"\0" in source[:4]:
        return "not UTF-8; save the file as UTF-8"
    if b"\r" in source and b"\n" not in source:
        return "its lines end with CR alone, which Ruby reads as one line; save it with LF"
    return "the header has no '# rules:' line"


def load_case(case_id: str, path: str) -> Case:
    source = read_bytes(path)
    title = ""
    rules_line = 0
    fields: dict[str, Any] = {}
    detached = False
    for number, raw in enumerate(header_of(source).split(b"\n"), 1):
        # Past a gap, comments may be about the code, so only a key spelt exactly counts.
        detached = detached or (rules_line > 0 and raw[:1] != b"#")
        if detached and not _EXACT_KEY.match(raw):
            continue
        line = decode(raw, path, number).strip()
        if not line or _MAGIC.match(line):
            continue
        field = _FIELD.fullmatch(line)
        if not title and not (field and field[1] in _KEYS):
            title = line[1:].strip()
        elif field and (field[1].islower() or field[1].lower() in _KEYS):
            key = field[1].lower()
            try:
                _add_field(fields, key, field[2])
            except ValueError as error:
                raise InputError(path, number, f"{field[1]}: {error}") from error
            if key == "rules":
                rules_line = number
    if not rules_line:
        raise InputError(path, 1, _why_no_rules(source))
    if not title:
        raise InputError(path, 1, "the header's first line must say what the case shows")
    return Case(case_id, path, title, rules_line, **fields)
