"""Putting one Ruby through trials. The command line and the pytest plugin both end here."""

import re
import shlex
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Final

from rubric.baseline import Baseline
from rubric.cases import Case
from rubric.escaping import printable
from rubric.expected import output_lines
from rubric.implementation import Implementation
from rubric.judge import Failure, Fault, Verdict, diff, judge
from rubric.memcheck import Memcheck
from rubric.outcome import Outcome, signal_name
from rubric.probes import Prober
from rubric.process import Booth
from rubric.results import Evidence, Result, standing_of
from rubric.selection import Trial
from rubric.suite import Suite
from rubric.workers import in_parallel

_STDERR_SHOWN: Final = 2000
_LOG_SHOWN: Final = 16000
_SANITIZER: Final = re.compile(rb"==ERROR: \w+Sanitizer|:\d+:\d+: runtime error: ")


def _excerpt(data: bytes, limit: int) -> str:
    rest = [f"({len(data) - limit} more bytes)"] if len(data) > limit else []
    return "\n".join([*output_lines(data[:limit]), *rest])


class Examiner:
    def __init__(
        self,
        suite: Suite,
        ruby: Implementation,
        *,
        jobs: int = 1,
        retries: int = 0,
        baseline: Baseline | None = None,
        memcheck: Memcheck | None = None,
    ) -> None:
        self.prober = Prober(suite, ruby, jobs)
        self._ruby = ruby
        self._jobs = jobs
        self._retries = retries
        self._baseline = baseline
        self._memcheck = memcheck

    def examine(self, trials: Sequence[Trial]) -> Generator[Result, None, None]:
        """Yield one result for each trial, as they arrive."""
        self.prober.learn(trial.case for trial in trials)
        with closing(in_parallel(self.examine_one, trials, self._jobs)) as arrivals:
            for _, result in arrivals:
                yield result

    def examine_one(self, booth: Booth, trial: Trial) -> Result:
        if missing := self.prober.missing(trial.case):
            return self._result(trial, Verdict.UNSUPPORTED, missing=missing)
        failures: list[Evidence] = []
        while len(failures) <= self._retries:
            finding, seconds = self._attempt(booth, trial)
            if isinstance(finding, Evidence):
                failures.append(finding)
            elif failures:
                return self._result(trial, Verdict.FLAKY, seconds, failures[0])
            else:
                return self._result(trial, finding, seconds)
        return self._result(trial, Verdict.FAIL, seconds, failures[-1])

    def _attempt(self, booth: Booth, trial: Trial) -> tuple[Verdict | Evidence, float]:
        invocation = self._ruby.invocation(trial.case)
        if self._memcheck:
            outcome, log = self._memcheck.run(booth, invocation)
        else:
            outcome, log = booth.run(invocation), b""
        return self._judge(trial, outcome, log), outcome.seconds

    def _judge(self, trial: Trial, outcome: Outcome, log: bytes) -> Verdict | Evidence:
        if outcome.stderr and _SANITIZER.search(outcome.stderr):
            log += outcome.stderr
        finding = judge(trial.case, trial.expected, outcome)
        if log:
            finding = Failure(Fault.MEMORY, "see the log")
        if isinstance(finding, Verdict):
            return finding
        return Evidence(
            fault=finding.fault,
            detail=printable(finding.detail),
            title=printable(trial.case.title),
            statement=printable(trial.rule.statement),
            diff=diff(trial.expected, outcome),
            stderr=_excerpt(outcome.stderr, _STDERR_SHOWN),
            log=_excerpt(log, _LOG_SHOWN),
            command=printable(self._shell_command(trial.case)),
        )

    def _shell_command(self, case: Case) -> str:
        env = [*map("=".join, self._ruby.profile.env.items()), *case.expand(case.env)]
        checker = self._memcheck.command if self._memcheck else ()
        words = [*(["env", *env] if env else []), *checker, *self._ruby.invocation(case).argv]
        text = shlex.join(words)
        if case.stdin:
            escaped = re.sub(rb"[^\w .,\n]", lambda m: b"\\%03o" % m[0][0], case.stdin)
            text = "printf '{}' | {}".format(escaped.decode().replace("\n", r"\n"), text)
        cues = [f"{signal_name(cue.signal)} after {cue.marker.decode()}" for cue in case.signal]
        return f"{text}  # send {', then '.join(cues)}" if cues else text

    def _result(
        self,
        trial: Trial,
        verdict: Verdict,
        seconds: float = 0.0,
        evidence: Evidence | None = None,
        missing: tuple[str, ...] = (),
    ) -> Result:
        case_id = trial.case.id
        standing = standing_of(verdict, self._baseline, case_id)
        reason = self._baseline.reason(case_id) if self._baseline else ""
        missing = tuple(map(printable, missing))
        return Result(case_id, trial.rule.id, verdict, standing, seconds, reason, missing, evidence)
