"""TAP version 13. `prove` 3.44 rejects version 14."""

import json

from rubric.results import Result, Run, Standing
from rubric.writers.base import STALE, Writer, early_stop, headline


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

    def _point(self, status: str, description: str) -> str:
        self._number += 1
        return f"{status} {self._number} - {description}\n"

    def opening(self, run: Run) -> str:
        points = run.planned + len(run.stale)
        return f"TAP version 13\n1..{points}\n# {run.implementation}, edition {run.edition}\n"

    def result(self, result: Result) -> str:
        if result.standing is Standing.PASSED:
            return self._point("ok", result.case)
        if result.standing is Standing.UNDECIDED:
            return self._point("ok", f"{result.case} # SKIP inconclusive")
        todo = f" # TODO {result.reason or result.cause}" * (result.standing is Standing.KNOWN)
        return self._point("not ok", result.case + todo) + _diagnostics(result)

    def closing(self, run: Run) -> str:
        stale = "".join(self._point("not ok", case) + f"# {STALE}\n" for case in run.stale)
        return stale if run.complete else f"{stale}Bail out! {early_stop(run)}\n"
