"""An exploration as text for people, and as JSON."""

import json
from dataclasses import asdict
from typing import Final

from rubric.expected import output_lines
from rubric.explorer import Bounds, Exploration, Finding, Gap
from rubric.wording import plural

_SHOWN_LINES: Final = 40
_SHOWN_ERROR_LINES: Final = 3
_SHOWN_WIDTH: Final = 300


def counted(number: int, noun: str) -> str:
    return plural(number, noun, f"{number:,}")


def bounds_in_words(bounds: Bounds) -> str:
    preemptions = counted(bounds.preemptions, "preemption")
    return f"{preemptions} and {counted(bounds.collections, 'extra collection')} a schedule"


def _reason(gap: Gap, found: Exploration) -> str:
    return {
        Gap.SCHEDULES: f"the budget of {counted(found.bounds.schedules, 'schedule')} ran out",
        Gap.TIME: f"the budget of {found.bounds.seconds:g} s ran out",
        Gap.CHOICES: "there are more choices than the search can list",
        Gap.OUTPUT: "there are more outcomes than the search can keep",
        Gap.UNFINISHED: "a schedule was cut off before it ended",
        Gap.PROCESSES: "the program starts another process, whose timing is not explored",
        Gap.RANDOM: "the program draws random numbers, and only one sequence was tried",
        Gap.UNREPEATABLE: "the same schedule gave different results, so tokens may not replay",
    }[gap]


def _excerpt(data: bytes, most: int) -> list[str]:
    lines = output_lines(data)
    shown = [s if len(s) <= _SHOWN_WIDTH else f"{s[:_SHOWN_WIDTH]}..." for s in lines[:most]]
    return shown + ([f"({counted(len(lines) - most, 'more line')})"] if len(lines) > most else [])


def describe(finding: Finding) -> list[str]:
    errors = [f"stderr {line}" for line in _excerpt(finding.stderr, _SHOWN_ERROR_LINES)]
    chance = "" if finding.is_shortest else " (found at random; there may be a shorter one)"
    output = _excerpt(finding.stdout, _SHOWN_LINES) or ["(no output)"]
    return [*output, *errors, f"story:  {finding.story}{chance}"]


def as_text(found: Exploration, replay_words: str) -> str:
    """`replay_words` follow the token in the command that replays it."""
    lines = []
    headed = [(f"Outcome {n}", finding) for n, finding in enumerate(found.outcomes, 1)]
    for heading, finding in headed + [("Does not end", finding) for finding in found.unfinished]:
        body = [*describe(finding), f"replay: rubric-vm --replay={finding.token} {replay_words}"]
        lines += [f"{heading}: {finding.ending}", *(f"  {line}" for line in body), ""]

    bounds = found.bounds
    chance = f", {found.random_schedules:,} at random with seed {bounds.seed}"
    lines.append(
        f"{counted(len(found.outcomes), 'outcome')} in {counted(found.schedules, 'schedule')}"
        f"{chance if found.random_schedules else ''} ({found.seconds:.2f} s)."
    )
    within = bounds_in_words(bounds)
    if found.complete:
        lines.append(f"The search was complete for up to {within}, on a virtual clock.")
    else:
        lines.append(f"The search was NOT complete, even for up to {within}:")
        lines += [f"  {_reason(gap, found)}" for gap in found.gaps]
    return "\n".join([*lines, ""])


def _entry(finding: Finding) -> dict[str, object]:
    return {
        "stdout": finding.stdout.decode("utf-8", "surrogateescape"),
        "ending": str(finding.ending),
        "replay": finding.token,
        "story": finding.story,
    }


def as_json(found: Exploration) -> str:
    document = {
        "complete": found.complete,
        "outcomes": list(map(_entry, found.outcomes)),
        "unfinished": list(map(_entry, found.unfinished)),
        "reasons": [_reason(gap, found) for gap in found.gaps],
        "bounds": asdict(found.bounds),
        "schedules": found.schedules,
        "random_schedules": found.random_schedules,
        "seconds": found.seconds,
    }
    return json.dumps(document, indent=2) + "\n"
