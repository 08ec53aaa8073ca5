"""Running a Ruby under Valgrind's memory checker."""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from rubric.errors import RubricError
from rubric.escaping import readable
from rubric.files import read_bytes
from rubric.implementation import Implementation
from rubric.outcome import Outcome
from rubric.process import Booth, Invocation
from rubric.profiles import DATA

_MARKER: Final = "MEMORY-ERROR"


class Memcheck:
    """Errors are read from logs, because a case's own exit status must come through."""

    def __init__(self, ruby: Implementation, suppressions: Sequence[str]) -> None:
        program = shutil.which("valgrind")
        if program is None:
            raise RubricError("--valgrind: valgrind is not installed")
        files = map(Path, [*ruby.profile.suppressions, *suppressions])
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
        with Booth() as booth:
            outcome, log = self._run(booth, ruby.script([str(DATA / "probes/empty.rb")]))
        if not outcome.succeeded:
            said = readable((log + outcome.stderr)[:2000])
            raise RubricError(f"an empty script fails under Valgrind ({outcome.ending})\n{said}")

    def _run(self, booth: Booth, invocation: Invocation) -> tuple[Outcome, bytes]:
        with tempfile.TemporaryDirectory(prefix="rubric-") as logs:
            logging = (f"--error-markers={_MARKER},", f"--log-file={logs}/%p.%n")
            argv = (*self.command, *logging, *invocation.argv)
            outcome = booth.run(replace(invocation, argv=argv))
            return outcome, b"".join(map(read_bytes, sorted(Path(logs).iterdir())))

    def run(self, booth: Booth, invocation: Invocation) -> tuple[Outcome, bytes]:
        """The outcome, and the log of the process and its children if it reports a memory error."""
        outcome, log = self._run(booth, invocation)
        return outcome, log if _MARKER.encode() in log else b""
