"""Turning what CRuby releases do into expected files."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rubric import editions
from rubric.cases import Case
from rubric.errors import RubricError
from rubric.escaping import readable
from rubric.expected import Allowed, Expected, Origin, load_expected
from rubric.files import read_bytes, replace
from rubric.judge import Failure, breakdown, diff, judge, stderr_matches
from rubric.outcome import Outcome
from rubric.suite import Suite


class RefusalError(Exception):
    """A case's results are not fit to be recorded."""


@dataclass(frozen=True, slots=True)
class Observations:
    case: Case
    runs: Mapping[str, Sequence[Outcome]]
    """By edition. A release whose baseline lists the case is not run."""
    defective: frozenset[str]


def refusal_of(edition: str, cause: str, outcome: Outcome, shown: str = "") -> RefusalError:
    stdout = shown or "\n".join(Allowed(outcome.ending, outcome.stdout[:1000]).lines())
    stderr = readable(outcome.stderr[:600])
    return RefusalError(f"on {edition}, {cause}\n{stdout}" + (stderr and f"\nstderr: {stderr}"))


def _steady(suite: Suite, case: Case, edition: str, runs: Sequence[Outcome]) -> Expected:
    recorded = Expected(Origin.RECORDED, (Allowed.of(runs[0]),))
    for outcome in runs:
        if failure := breakdown(outcome):
            raise refusal_of(edition, str(failure.fault), outcome)
        if b"[BUG]" in outcome.stderr:
            raise refusal_of(edition, "crash", outcome)
        if outcome.inconclusive:
            raise refusal_of(edition, "the case is inconclusive", outcome)
        if not stderr_matches(case, outcome):
            raise refusal_of(edition, "stderr does not contain the header's pattern", outcome)
        if os.fsencode(suite.root) in outcome.stdout or re.search(rb"/rubric[-/]", outcome.stdout):
            raise refusal_of(edition, "stdout holds a path of this machine", outcome)
        if Allowed.of(outcome) not in recorded.allowed:
            raise refusal_of(edition, "the result varies", outcome, diff(recorded, outcome))
    return recorded


def _confirm(case: Case, edition: str, derived: Expected, runs: Sequence[Outcome]) -> None:
    for outcome in runs:
        if isinstance(failure := judge(case, derived, outcome), Failure):
            cause = (
                f"{failure.detail}, against a derived file. List a defect in "
                f"ci/baselines/cruby-{edition}.txt; for a real difference of an older "
                "edition, record with --split"
            )
            raise refusal_of(edition, cause, outcome, diff(derived, outcome))


def _existing(path: str) -> Expected | None:
    return load_expected(path) if os.path.exists(path) else None


def _derived(path: str) -> Expected | None:
    """A recorded file is about to be replaced, so it does not matter if it is malformed."""
    if os.path.exists(path) and re.search(rb"(?i)origin\s*:\s*derived", read_bytes(path)):
        return load_expected(path)
    return None


def _holds(path: str, expected: Expected) -> bool:
    try:
        return load_expected(path) == expected
    except RubricError:
        return False


def plan_files(suite: Suite, seen: Observations, *, split: bool) -> dict[str, Expected | None]:
    """What each of a case's recorded files should hold. None means that it should not exist."""
    case = seen.case
    newest = case.editions[-1]
    shared_path = suite.expected_path(case.id)
    files: dict[str, Expected | None] = {}
    shared = _derived(shared_path)
    if (
        shared is None
        and newest in seen.runs
        and not _derived(suite.expected_path(case.id, newest))
    ):
        shared = files[shared_path] = _steady(suite, case, newest, seen.runs[newest])
    shared = shared or _existing(shared_path)
    if shared is None and not suite.find_expected(case, newest):
        derive = newest == editions.CLASSIC or newest in seen.defective
        remedy = "write it with 'origin: derived'" if derive else f"record on Ruby {newest}"
        raise RefusalError(f"{case.id}.out holds the result of edition {newest}; {remedy}")
    for edition in editions.RELEASES:
        path = suite.expected_path(case.id, edition)
        runs = seen.runs.get(edition)
        if own := _derived(path):
            _confirm(case, edition, own, runs or ())
        elif edition not in case.editions or edition in seen.defective:
            files[path] = None
        elif runs is None:
            continue
        elif shared and not any(isinstance(judge(case, shared, o), Failure) for o in runs):
            if shared.origin is Origin.RECORDED:
                _steady(suite, case, edition, runs)
            files[path] = None
        else:
            may_differ = edition != newest and (split or os.path.exists(path))
            if shared and shared.origin is Origin.DERIVED and not may_differ:
                _confirm(case, edition, shared, runs)
            files[path] = _steady(suite, case, edition, runs)
    return files


def apply(files: Mapping[str, Expected | None]) -> list[tuple[str, str]]:
    """Bring the files up to date, and return what was done to which."""
    changes = []
    for name, expected in files.items():
        path = Path(name)
        if expected is None:
            if path.exists():
                path.unlink()
                changes.append(("removed", name))
        elif not _holds(name, expected):
            changes.append(("changed" if path.exists() else "wrote", name))
            replace(path, expected.text())
    return changes
