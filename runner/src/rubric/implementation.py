"""The Ruby under test: what it is, and how to start it."""

import os
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final

from rubric import editions
from rubric.cases import Case
from rubric.errors import RubricError, suggestion
from rubric.escaping import as_text, printable, readable
from rubric.outcome import Exited, Signalled
from rubric.process import Invocation, run_one
from rubric.profiles import DATA, Profile
from rubric.suite import home

_FIXED_ENV: Final = {"LANG": "C.UTF-8", "TZ": "UTC"}
_INHERITED_ENV: Final = (
    "PATH", "LD_LIBRARY_PATH", "JAVA_HOME", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LLVM_PROFILE_FILE",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Implementation:
    command: tuple[str, ...]
    engine: str
    version: str
    edition: str
    profile: Profile
    env: Mapping[str, str]

    @property
    def name(self) -> str:
        return f"{self.engine} {self.version}".strip()

    @property
    def stressed(self) -> bool:
        return _holds(self.command, self.profile.gc_stress_args)

    def under_stress(self) -> "Implementation":
        if not self.profile.gc_stress_args:
            raise RubricError(f"--gc-stress: the profile of {self.name} has no 'gc_stress_args'")
        return replace(self, command=(*self.command, *self.profile.gc_stress_args))

    def script(self, words: Sequence[str], *, gems: bool = False) -> Invocation:
        flags = () if gems else self.profile.without_gems
        return Invocation((*self.command, *flags, *words), self.env, self.profile.timeout)

    def invocation(self, case: Case) -> Invocation:
        flags = () if case.needs_gems else self.profile.without_gems
        argv = (*self.command, *flags, *case.expand(case.args), case.path, *case.expand(case.argv))
        env = {**self.env, **dict(pair.split("=", 1) for pair in case.expand(case.env))}
        return Invocation(argv, env, self.profile.timeout, case.stdin, case.signal)


def _holds(command: Sequence[str], flags: Sequence[str]) -> bool:
    return bool(flags) and set(flags) <= set(command)


def _edition_flags(profile: Profile, edition: str) -> list[str]:
    return [word.replace("{edition}", edition) for word in profile.edition_args]


def clean_environment() -> dict[str, str]:
    return {**_FIXED_ENV, **{n: os.environ[n] for n in _INHERITED_ENV if n in os.environ}}


def reference_vm() -> str:
    for candidate in (home() / "bin/rubric-vm", home() / "build/bin/rubric-vm"):
        if candidate.exists():
            return str(candidate)
    raise RubricError("the reference VM is not built; run 'make', or name a Ruby with --ruby")


def _parse_command(text: str) -> tuple[str, ...]:
    """Cases run in scratch folders, so relative paths in the command are made absolute."""
    try:
        words = [text] if shutil.which(text) else shlex.split(text)  # A path may hold spaces.
    except ValueError as error:
        raise RubricError(f"--ruby: {error}") from error
    if not words:
        raise RubricError("--ruby: the command is empty")
    program = shutil.which(os.path.expanduser(words[0]))
    if program is None:
        raise RubricError(f"--ruby: no such command, or not executable: {words[0]}")
    rest = (
        os.path.abspath(word) if os.path.exists(word) and {"/", "."} & set(word) else word
        for word in words[1:]
    )
    return (os.path.abspath(program), *rest)


def _introduce(invocation: Invocation, shown: str) -> list[str]:
    """The version, engine and engine version, as far as the Ruby can tell them."""
    outcome = run_one(invocation)
    lines = printable(as_text(outcome.stdout)).split("\n")
    if "ruby" not in lines or not isinstance(outcome.ending, Exited | Signalled):
        said = readable(outcome.stderr[:500])
        raise RubricError(
            f"'{shown}' does not run Ruby: given a file that starts with puts \"ruby\", "
            f"it must print that word and end ({outcome.ending})\n{said}".rstrip()
        )
    answers = [*lines[lines.index("ruby") + 1 :], "", "", ""][:3]
    return [answer if re.fullmatch(r"[\w.+-]+", answer) else "" for answer in answers]


def identify(
    command: str | None,
    profiles: Mapping[str, Profile],
    *,
    profile_name: str | None = None,
    edition: str | None = None,
    timeout: float | None = None,
) -> Implementation:
    """Ask a command which Ruby it is. Without a command, use the reference VM."""
    words = (reference_vm(),) if command is None else _parse_command(command)
    profile_name = profile_name and profile_name.lower()
    if profile_name and profile_name not in profiles:
        raise RubricError(f"no profile '{profile_name}'{suggestion(profile_name, profiles)}")
    chosen = profiles[profile_name] if profile_name else Profile()
    env = clean_environment()
    question = Invocation(
        (*words, *chosen.args, str(DATA / "probes/identify.rb")),
        {**env, **chosen.env},
        timeout or chosen.timeout,
    )
    ruby_version, engine, engine_version = _introduce(question, command or words[0])
    profile = profiles.get(profile_name or engine.lower(), chosen)
    flags = _edition_flags(profile, edition) if edition else []
    spelt_out = [e for e in editions.EDITIONS if _holds(words, _edition_flags(profile, e))]
    return Implementation(
        command=(*words, *profile.args, *flags),
        engine=engine or printable(os.path.basename(words[0])),
        version=engine_version or ruby_version,
        edition=edition or (spelt_out[-1] if spelt_out else editions.for_version(ruby_version)),
        profile=replace(profile, timeout=timeout or profile.timeout),
        env={**env, **profile.env},
    )
