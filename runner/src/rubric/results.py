"""Results, and the one place that decides whether they pass the gate."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from rubric.baseline import AUTOMATIC, Baseline, Entry
from rubric.cases import chapter_of
from rubric.judge import Fault, Verdict


class Standing(StrEnum):
    """What a verdict means for the run, given the baseline."""

    PASSED = "passed"
    UNDECIDED = "undecided"
    KNOWN = "known shortfall"
    FAILED = "failed"
    NEW_FAILURE = "new failure"
    UNEXPECTED_PASS = "unexpected pass"
    TURNED_INCONCLUSIVE = "pass turned inconclusive"

    @property
    def fails_gate(self) -> bool:
        return self not in (Standing.PASSED, Standing.UNDECIDED, Standing.KNOWN)


def standing_of(verdict: Verdict, baseline: Baseline | None, case_id: str) -> Standing:
    entry = baseline.entries.get(case_id) if baseline else None
    if verdict is Verdict.PASS:
        expected = entry is None or entry.shortfall == Verdict.FLAKY
        return Standing.PASSED if expected else Standing.UNEXPECTED_PASS
    if verdict is Verdict.INCONCLUSIVE:
        return Standing.TURNED_INCONCLUSIVE if baseline and not entry else Standing.UNDECIDED
    if entry and entry.shortfall != Verdict.INCONCLUSIVE:
        return Standing.KNOWN
    return Standing.NEW_FAILURE if baseline else Standing.FAILED


@dataclass(frozen=True, slots=True)
class Evidence:
    """What a reader needs to act on a failure. All of it is printable text."""

    fault: Fault
    detail: str
    title: str
    statement: str
    diff: str
    stderr: str
    log: str
    command: str


@dataclass(frozen=True, slots=True)
class Result:
    case: str
    rule: str
    verdict: Verdict
    standing: Standing
    seconds: float = 0.0
    reason: str = ""
    """The baseline's reason, if it lists the case."""
    missing: tuple[str, ...] = ()
    evidence: Evidence | None = None

    @property
    def chapter(self) -> str:
        return chapter_of(self.case)

    @property
    def cause(self) -> str:
        if self.missing:
            return f"needs {' '.join(self.missing)}"
        if self.verdict is Verdict.FLAKY:
            return "failed, then did not on a retry"
        if self.evidence:
            return str(self.evidence.fault)
        if self.verdict is Verdict.INCONCLUSIVE:
            return "a collection that the case needs did not happen"
        return "remove its baseline entry" if self.standing.fails_gate else ""

    @property
    def label(self) -> str:
        """The verdict, and what the baseline makes of it."""
        if self.standing in (Standing.UNEXPECTED_PASS, Standing.TURNED_INCONCLUSIVE):
            return str(self.standing)
        if self.standing in (Standing.NEW_FAILURE, Standing.KNOWN):
            return f"{self.standing} ({self.verdict})"
        return str(self.verdict)


@dataclass(frozen=True, slots=True)
class Shard:
    index: int = 1
    count: int = 1


@dataclass(frozen=True, slots=True)
class Run:
    implementation: str
    edition: str
    planned: int
    """The number of cases that were to run. With fewer results, the run stopped early."""
    selection: str
    """A digest of the cases selected before sharding, equal in all shards of one run."""
    shard: Shard = Shard()
    baseline: str | None = None
    stale: tuple[str, ...] = ()
    left_out: tuple[tuple[str, int], ...] = ()
    results: tuple[Result, ...] = ()
    interrupted: bool = False

    @property
    def complete(self) -> bool:
        return len(self.results) == self.planned and not self.interrupted

    @property
    def green(self) -> bool:
        failed = any(result.standing.fails_gate for result in self.results)
        return self.complete and bool(self.results) and not failed and not self.stale

    @property
    def totals(self) -> dict[Verdict, int]:
        tally = Counter(result.verdict for result in self.results)
        return {verdict: tally[verdict] for verdict in Verdict}


def updated_baseline(baseline: Baseline, run: Run) -> Baseline:
    """The baseline under which the run is green. Cases that did not run keep their entries."""
    entries = dict(baseline.entries)
    if run.complete and run.shard.count == 1:
        for case_id in run.stale:
            entries.pop(case_id, None)
    for result in run.results:
        old = entries.get(result.case, Entry(result.verdict))
        if result.case in entries and old.shortfall == Verdict.FLAKY:
            continue  # One run cannot show that a case has stopped being flaky.
        if result.verdict is Verdict.PASS:
            entries.pop(result.case, None)
        else:
            reason = old.reason if old.has_written_reason else AUTOMATIC + result.cause
            entries[result.case] = Entry(str(result.verdict), reason, old.comments)
    return Baseline(entries, baseline.heading)


def against(baseline: Baseline, name: str, run: Run) -> Run:
    """The same verdicts, held against another baseline."""
    results = tuple(
        replace(
            result,
            standing=standing_of(result.verdict, baseline, result.case),
            reason=baseline.reason(result.case),
        )
        for result in run.results
    )
    stale = tuple(case for case in run.stale if case in baseline.entries)
    return replace(run, baseline=name, results=results, stale=stale)
