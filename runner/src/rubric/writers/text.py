"""Results for a person at a terminal."""

import os
import sys
from collections import Counter
from typing import Final

from rubric.judge import Verdict
from rubric.rankings import broken_rules, missing_features
from rubric.results import Result, Run, Standing
from rubric.wording import left_out_in_words, plural
from rubric.writers.base import STALE, Writer, early_stop, explanation

_EXPLAINED: Final = 10
_RANKED: Final = 8
_RED, _GREEN, _BOLD = "31", "32", "1"
_OUTDATED: Final = (Standing.UNEXPECTED_PASS, Standing.TURNED_INCONCLUSIVE)


def totals_line(run: Run) -> str:
    shown = [f"{n} {verdict}" for verdict, n in run.totals.items() if n or verdict != Verdict.FLAKY]
    return f"{plural(len(run.results), 'case')}: {', '.join(shown)}"


def rankings(run: Run) -> list[str]:
    """What to fix next."""
    lines = []
    if features := missing_features(run)[:_RANKED]:
        lines += ["", "Missing features, by the cases that they block:"]
        lines += [f"{f.cases:6}  {f.name} (the only obstacle in {f.alone})" for f in features]
    if rules := broken_rules(run)[:_RANKED]:
        lines += ["", "Broken rules, by failing cases:"]
        lines += [f"{cases:6}  {rule}" for rule, cases in rules]
    return lines


class TextWriter(Writer):
    def __init__(self, *, verbose: bool = False) -> None:
        self._verbose = verbose
        self._colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._failures = 0
        self._few = False

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._colour and code else text

    def opening(self, run: Run) -> str:
        self._few = run.planned <= _EXPLAINED
        shard = f", shard {run.shard.index}/{run.shard.count}" if run.shard.count > 1 else ""
        return f"{run.implementation}, edition {run.edition}{shard}\n"

    def result(self, result: Result) -> str:
        if not self._verbose:
            if result.standing in (Standing.PASSED, Standing.KNOWN):
                return ""
            if result.standing is Standing.FAILED and result.missing and not self._few:
                return ""  # The summary ranks the features.
        label = self._paint(result.label.upper(), _RED if result.standing.fails_gate else _BOLD)
        line = f"{label} {result.case}{result.cause and ': '}{result.cause}\n"
        if result.evidence is None:
            return line
        self._failures += 1
        if self._failures > _EXPLAINED and not self._verbose:
            return line
        body = "".join(
            f"    {self._paint(text, {'-': _RED, '+': _GREEN}.get(text[:1], ''))}\n"
            for text in explanation(result).split("\n")
        )
        return f"{line}{body}\n"

    def closing(self, run: Run) -> str:
        lines = [f"{self._paint('STALE', _RED)} {case}: {STALE}" for case in run.stale]
        if self._failures > _EXPLAINED and not self._verbose:
            lines += ["", f"Only the first {_EXPLAINED} failures are explained; -v explains all."]
        if not self._few:
            lines += rankings(run)
        lines.append("")
        if run.left_out:
            lines.append(f"Left out: {left_out_in_words(run.left_out)}")
        lines.append(totals_line(run))
        if run.baseline:
            lines += _against_baseline(run)
        if not run.complete:
            lines.append(early_stop(run))
        lines.append(self._paint(_conclusion(run), _GREEN if run.green else _RED))
        return "".join(f"{line}\n" for line in lines)


def _against_baseline(run: Run) -> list[str]:
    tally = Counter(result.standing for result in run.results)
    counts = [
        f"{tally[Standing.KNOWN]} known",
        plural(tally[Standing.NEW_FAILURE], "new failure"),
        plural(tally[Standing.UNEXPECTED_PASS], "unexpected pass"),
        f"{tally[Standing.TURNED_INCONCLUSIVE]} turned inconclusive",
        f"{len(run.stale)} stale",
    ]
    lines = [f"Against {run.baseline}: {', '.join(counts)}"]
    if run.stale or any(tally[standing] for standing in _OUTDATED):
        lines.append("If that is as it should be, run again with --update-baseline.")
    return lines


def _conclusion(run: Run) -> str:
    if run.green:
        return "OK: matches the baseline" if run.baseline else "OK: conforms"
    if run.complete or any(result.standing.fails_gate for result in run.results):
        return "FAILED: differs from the baseline" if run.baseline else "FAILED: does not conform"
    return "INCOMPLETE: no verdict"
