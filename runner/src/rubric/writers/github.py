"""The text report, with annotations for GitHub Actions."""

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


class GitHubWriter(TextWriter):
    def result(self, result: Result) -> str:
        text = super().result(result)
        if result.standing.fails_gate:
            title = f"{result.case}: {headline(result)}"
            text += _annotation(title, explanation(result), f"cases/{result.case}.rb")
        return text

    def closing(self, run: Run) -> str:
        stale = [_annotation(case, STALE, run.baseline or "") for case in run.stale]
        return "".join(stale) + super().closing(run)
