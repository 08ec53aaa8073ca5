"""The text report, with annotations for GitHub Actions."""

import re
from hashlib import sha256

from rubric.results import Result, Run
from rubric.writers.base import STALE, explanation, headline
from rubric.writers.text import TextWriter


def _annotation(title: str, message: str, file: str) -> str:
    def escape(text: str, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in special else c for c in text)

    properties = ",".join(
        name + "=" + escape(value, "%\r\n:,") for name, value in (("file", file), ("title", title))
    )
    return f"::error {properties}::" + escape(message, "%\r\n") + "\n"


def _as_plain_text(text: str) -> str:
    """The runner obeys `::` at the start of a line, after any indent, and `##[` anywhere."""
    if not re.search(r"^\s*::|##\[", text, re.MULTILINE):
        return text
    token = sha256(text.encode()).hexdigest()  # No text holds its own digest.
    return f"::stop-commands::{token}\n{text}::{token}::\n"


class GitHubWriter(TextWriter):
    def result(self, result: Result) -> str:
        text = _as_plain_text(super().result(result))
        if result.standing.fails_gate:
            title = f"{result.case}: {headline(result)}"
            text += _annotation(title, explanation(result), f"cases/{result.case}.rb")
        return text

    def closing(self, run: Run) -> str:
        stale = [_annotation(case, STALE, run.baseline or "") for case in run.stale]
        return "".join(stale) + _as_plain_text(super().closing(run))
