"""Putting one Ruby through trials. The command line and the pytest plugin both end here."""

import re
import shlex
from collections.abc import Generator, Iterator, Sequence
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
from rubric.process import Invocation, run_all
from rubric.results import Evidence, Result, standing_of
from rubric.selection import Trial
from rubric.suite import Suite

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
        queue = []
        for trial in trials:
            if missing := self.prober.missing(trial.case):
                yield self._result(trial, Verdict.UNSUPPORTED, missing=missing)
            else:
                queue.append(trial)
        first_failures: dict[str, Evidence] = {}
        for attempts_left in range(self._retries, -1, -1):
            again = []
            with closing(run_all(self._work(queue), self._jobs)) as outcomes:
                for trial, outcome in outcomes:
                    finding = self._judge(trial, outcome)
                    evidence = first_failures.get(trial.case.id)
                    if isinstance(finding, Verdict):
                        verdict = Verdict.FLAKY if evidence else finding
                        yield self._result(trial, verdict, outcome.seconds, evidence)
                    elif attempts_left:
                        first_failures.setdefault(trial.case.id, finding)
                        again.append(trial)
                    else:
                        yield self._result(trial, Verdict.FAIL, outcome.seconds, finding)
            queue = again

    def _work(self, trials: Sequence[Trial]) -> Iterator[tuple[Trial, Invocation]]:
        for trial in trials:
            invocation = self._ruby.invocation(trial.case)
            if self._memcheck:
                invocation = self._memcheck.wrap(invocation, trial.case.id)
            yield trial, invocation

    def _judge(self, trial: Trial, outcome: Outcome) -> Verdict | Evidence:
        log = self._memcheck.errors(trial.case.id) if self._memcheck else b""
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
        return Result(case_id, trial.rule.id, verdict, standing, seconds, reason, missing, evidence)
