"""Finding cases that are the same program. Ruby's own lexer decides what a comment is."""

import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass

from rubric.cases import Case
from rubric.errors import RubricError
from rubric.profiles import DATA
from rubric.workers import in_parallel


@dataclass(frozen=True, slots=True)
class Likeness:
    duplicates: tuple[tuple[Case, Case], ...]
    """Each later case with the earlier one that it repeats."""
    distinct_without_literals: int


def _fingerprints(cases: Sequence[Case]) -> list[list[str]]:
    ruby = shutil.which("ruby")
    if ruby is None:
        raise RubricError("finding duplicate cases needs CRuby on PATH as 'ruby'")
    done = subprocess.run(
        [ruby, "--disable-gems", DATA / "fingerprint.rb"],
        input="".join(f"{case.path}\n" for case in cases),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise RubricError(f"{ruby} could not read the cases:\n{done.stderr}")
    return [line.split() for line in done.stdout.splitlines()]


def likeness(cases: Sequence[Case], jobs: int) -> Likeness:
    shares = [cases[first::jobs] for first in range(min(jobs, len(cases)))]
    prints: dict[str, list[str]] = {}
    for share, answers in in_parallel(lambda _, share: _fingerprints(share), shares, jobs):
        prints.update(zip((case.id for case in share), answers, strict=True))
    earlier: dict[object, list[Case]] = {}
    duplicates = []
    skeletons = set()
    for case in cases:
        code, skeleton = prints[case.id]
        skeletons.add(skeleton)
        setting = (case.args, case.argv, case.env, case.stdin, case.signal, case.needs_gems)
        twins = earlier.setdefault((code, setting), [])
        duplicates += [(case, twin) for twin in twins if set(twin.editions) & {*case.editions}][:1]
        twins.append(case)
    return Likeness(tuple(duplicates), len(skeletons))
