"""Checks that rules, cases, expected files and baselines account for each other."""

import os
from collections.abc import Iterator, Sequence

from rubric import editions
from rubric.baseline import load_baseline
from rubric.cases import Case
from rubric.errors import RubricError
from rubric.expected import Origin, load_expected
from rubric.rules import Chapter
from rubric.selection import stale_entries
from rubric.suite import Suite


def rule_problems(
    suite: Suite, chapters: Sequence[Chapter], cases: Sequence[Case]
) -> Iterator[str]:
    cited = {rule for case in cases for rule in case.rules}
    for chapter in chapters:
        for rule in chapter.rules:
            if rule.id not in cited:
                yield f"{chapter.path}:{rule.line}: no case cites {rule.id}"
    for case in cases:
        for rule_id in case.rules:
            try:
                suite.rule(rule_id, case)
            except RubricError as error:
                yield str(error)


def expected_problems(suite: Suite, cases: Sequence[Case]) -> Iterator[str]:
    used: set[str | None] = set()
    for case in cases:
        paths = {edition: suite.find_expected(case, edition) for edition in case.editions}
        used.update(paths.values())
        try:
            yield from _problems_of_one(suite, case, paths)
        except RubricError as error:
            yield str(error)
    for folder, _, names in sorted(os.walk(suite.expected_folder)):
        for path in (f"{folder}/{name}" for name in sorted(names)):
            if path not in used:
                yield f"{path}:1: orphaned: no case uses this file in any edition"


def _problems_of_one(suite: Suite, case: Case, paths: dict[str, str | None]) -> Iterator[str]:
    if absent := [edition for edition, path in paths.items() if path is None]:
        yield f"{case.path}:1: no expected file for {', '.join(absent)}"
    files = {path: load_expected(path) for path in set(paths.values()) if path}
    shared = suite.expected_path(case.id)
    for edition, path in paths.items():
        if path is None or path != suite.expected_path(case.id, edition):
            continue
        fallback = shared
        if edition == editions.CLASSIC:
            followed = suite.expected_path(case.id, editions.CLASSIC_FOLLOWS)
            fallback = followed if os.path.exists(followed) else shared
            if files[path].origin is Origin.RECORDED:
                yield f"{path}:1: no release runs classic, so write 'origin: derived'"
        if os.path.exists(fallback) and {*load_expected(fallback).allowed} == {
            *files[path].allowed
        }:
            yield f"{path}:1: redundant: the same as {os.path.basename(fallback)}"


def baseline_problems(suite: Suite, cases: Sequence[Case]) -> Iterator[str]:
    for path in sorted(suite.root.glob("ci/baselines/*.txt")):
        baseline = load_baseline(path)
        edition = path.stem.removeprefix("cruby-")
        if edition in editions.RELEASES:
            stale = stale_entries(baseline, cases, edition)
            for case_id in baseline.entries:
                if not baseline.entries[case_id].has_written_reason:
                    yield f"{path}: {case_id} needs a reason, as every defect of CRuby does"
        else:
            stale = tuple(sorted(baseline.entries.keys() - {case.id for case in cases}))
        yield from (f"{path}: stale entry {case_id}" for case_id in stale)
