"""TAP that is valid in versions 13 and 14. It declares 13, since `prove` 3.44 rejects 14."""

import json

from rubric.escaping import one_line
from rubric.results import Result, Run, Standing
from rubric.writers.base import STALE, Writer, early_stop, headline


def _escaped(text: str) -> str:
    """Text for a test point's line, where `#` would start a directive."""
    return one_line(text).replace("\\", "\\\\").replace("#", "\\#")


def _diagnostics(result: Result) -> str:
    scalars = {"message": headline(result), "verdict": result.verdict, "rule": result.rule}
    blocks = {}
    if evidence := result.evidence:
        scalars |= {
            "statement": evidence.statement,
            "detail": evidence.detail,
            "command": evidence.command,
        }
        blocks = {"diff": evidence.diff, "stderr": evidence.stderr, "log": evidence.log}
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in scalars.items()]
    for key, text in blocks.items():
        if text:
            lines += [f"{key}: |", *(f"  {line}" for line in text.split("\n"))]
    return "".join(f"  {line}\n" for line in ["---", *lines, "..."])


class TapWriter(Writer):
    def __init__(self) -> None:
        self._number = 0

    def _point(self, status: str, description: str, directive: str = "") -> str:
        self._number += 1
        ending = directive and f" # {_escaped(directive)}"
        return f"{status} {self._number} - {_escaped(description)}{ending}\n"

    def opening(self, run: Run) -> str:
        subject = one_line(f"{run.implementation}, edition {run.edition}")
        return f"TAP version 13\n1..{run.planned + len(run.stale)}\n# {subject}\n"

    def result(self, result: Result) -> str:
        if result.standing is Standing.PASSED:
            return self._point("ok", result.case)
        if result.standing is Standing.UNDECIDED:
            return self._point("ok", result.case, "SKIP inconclusive")
        todo = f"TODO {result.reason or result.cause}" if result.standing is Standing.KNOWN else ""
        return self._point("not ok", result.case, todo) + _diagnostics(result)

    def closing(self, run: Run) -> str:
        stale = "".join(self._point("not ok", case) + f"# {STALE}\n" for case in run.stale)
        return stale if run.complete else f"{stale}Bail out! {early_stop(run)}\n"
