"""Rules, read from the chapters of the specification."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from pathlib import Path

from rubric import editions
from rubric.errors import InputError
from rubric.files import read_lines

RULE_ID = re.compile(r"[a-z][a-z0-9_-]*\.[a-z0-9_]+(?:-[a-z0-9_]+)*")
_NOTE = re.compile(r"[-*] ((?:`[^`]+`\+?(?:,? and |, ?| )?)+):\s*(.*)")


class Level(StrEnum):
    REQUIRED = "required"
    CRUBY = "cruby"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class EditionNote:
    editions: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    level: Level
    statement: str
    body: str
    """All of the rule's Markdown below its level."""
    notes: tuple[EditionNote, ...]
    line: int

    @property
    def chapter(self) -> str:
        return self.id.partition(".")[0]

    @property
    def anchor(self) -> str:
        """The fragment that Markdown viewers give to the rule's heading."""
        return self.id.replace(".", "")

    def notes_on(self, edition: str) -> list[str]:
        texts = [note.text for note in self.notes if edition in note.editions]
        if not texts and edition == editions.CLASSIC:
            return self.notes_on(editions.CLASSIC_FOLLOWS)
        return texts


@dataclass(frozen=True, slots=True)
class Chapter:
    name: str
    title: str
    path: Path
    parts: tuple[Rule | str, ...]
    """The rules and the Markdown between them, in order."""

    @property
    def rules(self) -> list[Rule]:
        return [part for part in self.parts if isinstance(part, Rule)]


def _sections(lines: Sequence[str], path: Path) -> Iterator[tuple[int, Sequence[str]]]:
    """Split at headings. A `#` inside a code fence is a comment."""
    start = fence = 0
    for index, line in enumerate(lines):
        if line.lstrip().startswith("```"):
            fence = 0 if fence else index + 1
        elif not fence and index > start and line.startswith(("# ", "## ", "### ")):
            yield start + 1, lines[start:index]
            start = index
    if fence:
        raise InputError(path, fence, "this code fence is never closed")
    yield start + 1, lines[start:]


def _parse_notes(lines: Sequence[str], first: int, path: Path) -> Iterator[EditionNote]:
    inside = False
    for index, line in enumerate(lines):
        if line.startswith("**Editions") and line != "**Editions.**":
            raise InputError(path, first + index, "put '**Editions.**' on a line of its own")
        if line.startswith("**"):
            inside = line == "**Editions.**"
        elif inside and line.startswith(("- ", "* ")):
            match = _NOTE.fullmatch(line)
            if not match:
                cause = "an edition note starts with its editions, as in '- `3.1`, `3.2`: '"
                raise InputError(path, first + index, cause)
            words = re.sub(r",|\band\b", " ", match[1].replace("`", "")).split()
            try:
                covered = tuple(edition for word in words for edition in editions.expand(word))
            except ValueError as error:
                raise InputError(path, first + index, str(error)) from error
            rest = takewhile(lambda text: text and text[:2] not in ("- ", "* "), lines[index + 1 :])
            yield EditionNote(covered, " ".join([match[2], *map(str.strip, rest)]).strip())


def _parse_rule(lines: Sequence[str], first: int, path: Path) -> Rule:
    rule_id = lines[0].removeprefix("###").strip()
    if not RULE_ID.fullmatch(rule_id) or not rule_id.startswith(f"{path.stem}."):
        cause = f"a '###' heading is a rule id such as '{path.stem}.some-words', not '{rule_id}'"
        raise InputError(path, first, cause)
    at = next((index for index, line in enumerate(lines) if index and line), 0)
    match = re.fullmatch(r"Level:\s*(required|cruby|open)", lines[at])
    if not match:
        raise InputError(path, first + at, "expected 'Level:' and required, cruby or open")
    body = "\n".join(lines[at + 1 :]).strip()
    if not body or body.startswith(("```", "**Why", "**Editions")):
        raise InputError(path, first + at, f"{rule_id} has no statement after its level")
    statement = " ".join(body.split("\n\n")[0].split())
    notes = tuple(_parse_notes(lines, first, path))
    return Rule(rule_id, Level(match[1]), statement, body, notes, first)


def load_chapter(path: Path) -> Chapter:
    title = None
    parts: list[Rule | str] = []
    seen: dict[str, int] = {}
    for first, lines in _sections(read_lines(path), path):
        if lines and lines[0].startswith("### "):
            rule = _parse_rule(lines, first, path)
            if seen.setdefault(rule.id, first) != first:
                raise InputError(path, first, f"{rule.id} is already on line {seen[rule.id]}")
            parts.append(rule)
        elif lines and lines[0].startswith("# ") and title is None:
            title = lines[0][2:].strip()
            parts.append("\n".join(lines[1:]))
        else:
            parts.append("\n".join(lines))
    if title is None:
        raise InputError(path, 1, "a chapter opens with a '#' title")
    return Chapter(path.stem, title, path, tuple(parts))
