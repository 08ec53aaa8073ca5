"""A run as the site shows it: one column of the matrix."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rubric.judge import Verdict
from rubric.results import Result, Run


@dataclass(frozen=True, slots=True)
class Score:
    counts: Mapping[Verdict, int]

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Score":
        tally = Counter(result.verdict for result in results)
        return cls({verdict: tally[verdict] for verdict in Verdict if tally[verdict]})

    @property
    def passed(self) -> int:
        return self.counts.get(Verdict.PASS, 0)

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def percent(self) -> int:
        """Rounded down, so that only a full score reads 100."""
        return 100 * self.passed // self.total if self.total else 0


@dataclass(frozen=True, slots=True)
class Column:
    slug: str
    name: str
    run: Run
    results: Mapping[str, Result]
    score: Score
    chapters: Mapping[str, Score]


def _column(run: Run, slug: str, name: str) -> Column:
    by_chapter: dict[str, list[Result]] = {}
    for result in run.results:
        by_chapter.setdefault(result.chapter, []).append(result)
    results = {result.case: result for result in run.results}
    scores = {chapter: Score.of(each) for chapter, each in by_chapter.items()}
    return Column(slug, name, run, results, Score.of(run.results), scores)


def columns(runs: Sequence[Run]) -> list[Column]:
    made = []
    seen: Counter[str] = Counter()
    for run in runs:
        slug = re.sub(r"[^a-z0-9.]+", "-", f"{run.implementation} {run.edition}".lower())
        seen[slug] += 1
        if seen[slug] == 1:
            made.append(_column(run, slug, run.implementation))
        else:
            made.append(_column(run, f"{slug}_{seen[slug]}", f"{run.implementation} #{seen[slug]}"))
    return made
