"""The page of what changed between editions, made from the rules' notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rubric import editions
from rubric.rules import Chapter

_INTRODUCTION = """\
# What changed between editions

`rubric editions` generates this page from the rules' notes on editions. Each entry gives the rule
as edition 4.0 has it, then the notes for the two editions being compared. An edition without a
note follows the rule.
"""


def _relinked(text: str, chapter: Chapter) -> str:
    """Links are relative to the chapter, and this page is in another folder."""
    text = text.replace("](#", f"]({chapter.name}.md#")
    return re.sub(r"\]\((?=[\w-]+\.md)", "](../spec/", text)


def _entries(chapters: Sequence[Chapter], older: str, newer: str) -> Iterator[str]:
    for chapter in chapters:
        for rule in chapter.rules:
            if rule.notes_on(older) != rule.notes_on(newer):
                lines = [f"- [`{rule.id}`](#{rule.anchor}): {rule.statement}"]
                lines += [f"  - `{e}`: {text}" for e in (older, newer) for text in rule.notes_on(e)]
                yield _relinked("\n".join(lines), chapter)


def editions_page(chapters: Sequence[Chapter]) -> str:
    steps = [*reversed(list(pairwise(editions.RELEASES)))]
    steps.append((editions.CLASSIC, editions.CLASSIC_FOLLOWS))
    sections = [_INTRODUCTION]
    for older, newer in steps:
        entries = "\n".join(_entries(chapters, older, newer)) or "No rule changed."
        sections.append(f"## From {older} to {newer}\n\n{entries}\n")
    return "\n".join(sections)
