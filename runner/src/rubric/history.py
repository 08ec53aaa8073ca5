"""The cases that failed the gate when they last ran, for `--last-failed`."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

from rubric.errors import RubricError
from rubric.files import cache_folder, read_lines, replace
from rubric.implementation import Implementation
from rubric.results import Result
from rubric.suite import Suite


class History:
    """One list for each suite, command and edition."""

    def __init__(self, suite: Suite, ruby: Implementation) -> None:
        key = sha256(ascii((str(suite.root), ruby.command, ruby.edition)).encode()).hexdigest()
        self._path = cache_folder() / "last-failed" / key[:16]

    def failures(self) -> set[str]:
        return set(read_lines(self._path)) if self._path.exists() else set()

    def note(self, results: Iterable[Result]) -> None:
        with suppress(RubricError, OSError):  # A read-only home must not change a run's verdict.
            before = self.failures()
            fails = {result.case: result.standing.fails_gate for result in results}
            after = {case for case in before | fails.keys() if fails.get(case, True)}
            if after != before:
                replace(self._path, "".join(f"{case}\n" for case in sorted(after)))
