"""What all writers have in common."""

from typing import Final

from rubric.results import Result, Run

STALE: Final = "stale entry: the baseline lists it, but this edition has no such case"


class Writer:
    """Turns a run into text piece by piece, so that results can appear as they arrive."""

    def opening(self, run: Run) -> str:
        return ""

    def result(self, result: Result) -> str:
        return ""

    def closing(self, run: Run) -> str:
        return ""

    def whole(self, run: Run) -> str:
        return "".join([self.opening(run), *map(self.result, run.results), self.closing(run)])


def headline(result: Result) -> str:
    return f"{result.label}: {result.cause}" if result.cause else result.label


def explanation(result: Result) -> str:
    """A failure as its rule, its difference and a command that reproduces it."""
    evidence = result.evidence
    if evidence is None:
        return f"rule {result.rule}"
    parts = [
        evidence.title,
        f"rule {result.rule}: {evidence.statement}",
        f"{evidence.fault}: {evidence.detail}",
        evidence.diff,
        evidence.stderr and f"stderr:\n{evidence.stderr}",
        evidence.log and f"log:\n{evidence.log}",
        f"$ {evidence.command}",
    ]
    return "\n".join(filter(None, parts))


def early_stop(run: Run) -> str:
    how = "Interrupted" if run.interrupted else "Stopped"
    return f"{how} after {len(run.results)} of {run.planned} cases."
