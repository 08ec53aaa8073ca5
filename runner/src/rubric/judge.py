"""The verdict on one outcome."""

from dataclasses import dataclass
from difflib import SequenceMatcher, unified_diff
from enum import StrEnum
from typing import Final

from rubric.cases import Case
from rubric.escaping import as_text
from rubric.expected import Allowed, Expected
from rubric.outcome import Flooded, Outcome, TimedOut

_COMPARED_BYTES: Final = 16384
_DIFF_LINES: Final = 60
_DIFF_WIDTH: Final = 300


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNSUPPORTED = "unsupported"
    INCONCLUSIVE = "inconclusive"
    FLAKY = "flaky"


class Fault(StrEnum):
    """The way in which a case failed."""

    OUTPUT = "wrong output"
    ENDING = "wrong ending"
    STDERR = "wrong stderr"
    CRASH = "crash"
    TIMEOUT = "time-out"
    FLOOD = "output flood"
    MEMORY = "memory error"


@dataclass(frozen=True, slots=True)
class Failure:
    fault: Fault
    detail: str


def stderr_matches(case: Case, outcome: Outcome) -> bool:
    return case.stderr is None or case.stderr.search(as_text(outcome.stderr)) is not None


def breakdown(outcome: Outcome) -> Failure | None:
    """A failure that needs no expected file to see."""
    if isinstance(outcome.ending, TimedOut):
        return Failure(Fault.TIMEOUT, str(outcome.ending))
    if isinstance(outcome.ending, Flooded):
        return Failure(Fault.FLOOD, str(outcome.ending))
    return Failure(Fault.CRASH, str(outcome.ending)) if outcome.crashed else None


def judge(case: Case, expected: Expected, outcome: Outcome) -> Verdict | Failure:
    """`Verdict.PASS`, `Verdict.INCONCLUSIVE`, or how the case failed."""
    ends_as_allowed = any(allowed.ending == outcome.ending for allowed in expected.allowed)
    if outcome.inconclusive and (ends_as_allowed or outcome.succeeded):
        return Verdict.INCONCLUSIVE
    if Allowed.of(outcome) in expected.allowed:
        if case.stderr and not stderr_matches(case, outcome):
            return Failure(Fault.STDERR, f"stderr does not contain /{case.stderr.pattern}/")
        return Verdict.PASS
    if ends_as_allowed:
        return Failure(Fault.OUTPUT, "stdout differs")
    wanted = " or ".join(dict.fromkeys(str(allowed.ending) for allowed in expected.allowed))
    return breakdown(outcome) or Failure(Fault.ENDING, f"{outcome.ending} instead of {wanted}")


def diff(expected: Expected, outcome: Outcome) -> str:
    """How an outcome differs from the nearest allowed one, in the expected file's notation."""
    limit = _COMPARED_BYTES + max(len(allowed.stdout) for allowed in expected.allowed)
    actual = Allowed(outcome.ending, outcome.stdout[:limit]).lines()
    options = [allowed.lines() for allowed in expected.allowed]
    nearest = max(options, key=lambda lines: SequenceMatcher(None, lines, actual).ratio())
    label = "expected" if len(options) == 1 else f"nearest of {len(options)} allowed outcomes"
    lines = list(unified_diff(nearest, actual, label, "actual", lineterm=""))
    shown = [s if len(s) <= _DIFF_WIDTH else f"{s[:_DIFF_WIDTH]}..." for s in lines[:_DIFF_LINES]]
    if len(lines) > _DIFF_LINES:
        shown.append("(the rest of the difference is left out)")
    return "\n".join(shown)
