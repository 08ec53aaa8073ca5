"""The list of mutants that are known to survive, and the verdict on a run."""

from collections.abc import Collection, Mapping
from typing import Final

from rubric.errors import RubricError

FEWEST_MUTANTS: Final = 500
LOWEST_PERCENTAGE: Final = 95


def parse_survivors(text: str) -> dict[str, str]:
    """Reasons by key. A paragraph is one or more keys, then their reason, indented."""
    reasons: dict[str, str] = {}
    for paragraph in text.split("\n\n"):
        lines = [line for line in paragraph.splitlines() if line and not line.startswith("#")]
        reason = " ".join(line.strip() for line in lines if line.startswith(" ")).strip()
        for key in (line for line in lines if not line.startswith(" ")):
            if not reason or key in reasons:
                fault = "is listed twice" if reason else "has no reason"
                raise RubricError(f"the survivor '{key}' {fault}")
            reasons[key] = reason
    return reasons


def shortfalls(
    total: int, survivors: Collection[str], listed: Mapping[str, str], *, is_whole: bool
) -> list[str]:
    """Why a run fails, if it does. Only a run of all the mutants is held to the score."""
    found = []
    if unlisted := sum(key not in listed for key in survivors):
        found.append(f"survivors that are not listed: {unlisted}")
    if is_whole and total < FEWEST_MUTANTS:
        found.append(f"there are fewer than {FEWEST_MUTANTS} mutants")
    if is_whole and (total - len(survivors)) * 100 < total * LOWEST_PERCENTAGE:
        found.append(f"the score is under {LOWEST_PERCENTAGE}%")
    return found
