"""Running a Ruby under Valgrind's memory checker."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from rubric.errors import RubricError
from rubric.escaping import as_text, printable
from rubric.files import read_bytes
from rubric.implementation import Implementation
from rubric.process import Invocation, run_one
from rubric.profiles import DATA

_MARKER: Final = "MEMORY-ERROR"


class Memcheck:
    """Errors are read from logs, because a case's own exit status must come through."""

    def __init__(self, ruby: Implementation, suppressions: Sequence[str], folder: Path) -> None:
        program = shutil.which("valgrind")
        if program is None:
            raise RubricError("--valgrind: valgrind is not installed")
        files = map(Path, [*ruby.profile.suppressions, *suppressions])
        self._folder = folder
        self.command = (
            program,
            "--quiet",
            "--vgdb=no",
            "--trace-children=yes",  # The command may be a wrapper that executes the real Ruby.
            *ruby.profile.valgrind_args,
            *(f"--suppressions={file.resolve()}" for file in files),
        )
        self._check_start_up(ruby)

    def _check_start_up(self, ruby: Implementation) -> None:
        """If Valgrind cannot start, it exits with 1, which some cases would take for a pass."""
        outcome = run_one(self.wrap(ruby.script([str(DATA / "probes/empty.rb")]), "start-up"))
        log = self._take_log("start-up")
        if not outcome.succeeded:
            said = printable(as_text((log + outcome.stderr)[:2000])).rstrip()
            raise RubricError(f"an empty script fails under Valgrind ({outcome.ending})\n{said}")

    def _logs(self, name: str) -> Path:
        return self._folder / name.replace("/", ".")

    def wrap(self, invocation: Invocation, name: str) -> Invocation:
        self._logs(name).mkdir(exist_ok=True)
        logging = (f"--error-markers={_MARKER},", f"--log-file={self._logs(name)}/%p.%n")
        return replace(invocation, argv=(*self.command, *logging, *invocation.argv))

    def _take_log(self, name: str) -> bytes:
        log = b"".join(map(read_bytes, sorted(self._logs(name).iterdir())))
        shutil.rmtree(self._logs(name))
        return log

    def errors(self, name: str) -> bytes:
        """The log of a finished process and its children, if it reports a memory error."""
        log = self._take_log(name)
        return log if _MARKER.encode() in log else b""
