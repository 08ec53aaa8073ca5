"""Baselines: the known shortfalls of one implementation."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from rubric.errors import InputError, suggestion
from rubric.escaping import printable
from rubric.files import read_lines

SHORTFALLS: Final = ("fail", "unsupported", "inconclusive", "flaky")
AUTOMATIC: Final = "auto: "
"""Marks a reason that the runner wrote, and may therefore rewrite."""


@dataclass(frozen=True, slots=True)
class Entry:
    shortfall: str
    reason: str = ""
    comments: tuple[str, ...] = ()
    """The comment lines directly above the entry, which move with it."""

    @property
    def has_written_reason(self) -> bool:
        return bool(self.reason) and not self.reason.lower().startswith(AUTOMATIC)


@dataclass(frozen=True, slots=True)
class Baseline:
    entries: Mapping[str, Entry]
    heading: tuple[str, ...] = ()

    def reason(self, case_id: str) -> str:
        return printable(self.entries[case_id].reason) if case_id in self.entries else ""

    def text(self) -> str:
        lines = list(self.heading)
        for case_id, entry in sorted(self.entries.items()):
            reason = f"  # {entry.reason}" if entry.reason else ""
            lines += [*entry.comments, f"{case_id} {entry.shortfall}{reason}"]
        return "".join(f"{line}\n" for line in lines)


def load_baseline(path: Path) -> Baseline:
    entries: dict[str, Entry] = {}
    first_seen: dict[str, int] = {}
    heading: list[str] = []
    comments: list[str] = []
    for number, line in enumerate(map(str.strip, read_lines(path)), 1):
        if line.startswith("#"):
            (comments if entries else heading).append(line)
        elif line:
            match = re.fullmatch(r"([\w-]+(?:/[\w-]+)+)\s+([^\s#]+)\s*(?:#\s*(.*))?", line)
            if not match:
                raise InputError(path, number, "expected 'CHAPTER/NAME VERDICT  # reason'")
            case_id, shortfall, reason = match[1], match[2].lower(), match[3] or ""
            if shortfall not in SHORTFALLS:
                hint = suggestion(shortfall, SHORTFALLS)
                cause = f"'{match[2]}' is not one of {', '.join(SHORTFALLS)}{hint}"
                raise InputError(path, number, cause)
            if first_seen.setdefault(case_id, number) != number:
                cause = f"{case_id} is already listed on line {first_seen[case_id]}"
                raise InputError(path, number, cause)
            entries[case_id] = Entry(shortfall, reason, tuple(comments))
            comments = []
    return Baseline(entries, (*heading, *comments))
