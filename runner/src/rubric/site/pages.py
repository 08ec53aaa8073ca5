"""Filling the templates. The site is flat and loads nothing from elsewhere."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rubric import editions, files, rankings
from rubric.cases import Case
from rubric.changes import editions_page
from rubric.escaping import readable
from rubric.judge import Verdict
from rubric.results import Run
from rubric.rules import Chapter, Rule
from rubric.site.columns import Score, columns
from rubric.site.prose import Prose, chapter_page, rule_link
from rubric.suite import Suite, home, load_all

_HERE: Final = Path(__file__).resolve().parent


def _source(case: Case) -> str:
    return readable(files.read_bytes(case.path))


def _chapters(suite: Suite, cases: Sequence[Case]) -> list[Chapter]:
    """The suite's chapters, and those of the standard suite that its cases cite."""
    own = suite.chapters()
    borrowed = {rule.partition(".")[0] for case in cases for rule in case.rules}
    borrowed -= {chapter.name for chapter in own}
    return own + ([c for c in Suite().chapters() if c.name in borrowed] if borrowed else [])


def _search_index(
    rules: Mapping[str, Rule], cases: Sequence[Case], links: Mapping[str, str]
) -> str:
    entries = [(rule.id, rule.statement, rule_link(rule.id)) for rule in rules.values()]
    entries += [(case.id, case.title, links[case.id]) for case in cases]
    return f"const SEARCH_INDEX = {json.dumps(entries)};\n"  # fetch() does not work on file: pages.


def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def write_site(suite: Suite, runs: Sequence[Run], folder: Path) -> None:
    cases = suite.cases()
    load_all(lambda case: [suite.rule(rule, case) for rule in case.rules], cases)
    chapters = _chapters(suite, cases)
    rules = {rule.id: rule for chapter in chapters for rule in chapter.rules}
    citing: dict[str, list[Case]] = {rule_id: [] for rule_id in rules}
    for case in cases:
        for rule_id in case.rules:
            citing.setdefault(rule_id, []).append(case)
    links = {c.id: f"{chapter_page(c.rules[0].partition('.')[0])}#{c.id}" for c in cases}
    shown = columns(runs)
    environment = _environment()
    environment.globals.update(
        rankings=rankings, case_links=links, chapter_page=chapter_page, chapters=chapters,
        citing=citing, columns=shown, editions=editions.EDITIONS, expectations=suite.expectations,
        prose=Prose(rules), rule_link=rule_link, rules=rules, score=Score.of, source=_source,
        verdicts=list(Verdict),
    )  # fmt: skip

    def write(name: str, template: str, **context: object) -> None:
        files.replace(folder / name, environment.get_template(template).render(context))

    named = [chapter.name for chapter in chapters]
    others = sorted({name for column in shown for name in column.chapters} - {*named})
    write("index.html", "index.html", cases=len(cases), other_folders=others)
    guide = "\n".join(files.read_lines(home() / "SPEC.md"))
    write("reading.html", "prose.html", title="How to read it", text=guide)
    write("editions.html", "prose.html", title="Editions", text=editions_page(chapters))
    for chapter in chapters:
        write(chapter_page(chapter.name), "chapter.html", chapter=chapter)
    for column in shown:
        write(f"run-{column.slug}.html", "run.html", column=column)
        write(f"badge-{column.slug}.svg", "badge.svg", column=column)
    files.replace(folder / "search-index.js", _search_index(rules, cases, links))
    for name in ("site.css", "site.js"):
        files.replace(folder / name, (_HERE / "assets" / name).read_text(encoding="utf-8"))
