"""The specification's Markdown as HTML, with its links pointed into the site."""

import re
from collections.abc import Mapping

from markdown_it import MarkdownIt
from markupsafe import Markup

from rubric.rules import Rule

_PAGES = {"SPEC": "reading.html", "editions": "editions.html"}


class Prose:
    def __init__(self, rules: Mapping[str, Rule]) -> None:
        self._markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
        self._rules = rules
        self._fragments = {f"#{rule.anchor}": rule_link(rule.id) for rule in rules.values()}
        self._pages = _PAGES | {rule.chapter: chapter_page(rule.chapter) for rule in rules.values()}

    def block(self, text: str) -> Markup:
        return self._linked(self._markdown.render(text))

    def inline(self, text: str) -> Markup:
        return self._linked(self._markdown.renderInline(text))

    def _linked(self, html: str) -> Markup:
        link_or_code = r'<a href="([^"]*)"[^>]*>(.*?)</a>|<code>([\w.-]+)</code>'
        return Markup(re.sub(link_or_code, self._link, html, flags=re.DOTALL))

    def _link(self, match: re.Match[str]) -> str:
        target, label, code = match.groups("")
        if code:
            rule = self._rules.get(code)
            return f'<a href="{rule_link(rule.id)}">{match[0]}</a>' if rule else match[0]
        if target in self._fragments:  # A statement is also quoted outside its chapter's page.
            return f'<a href="{self._fragments[target]}">{label}</a>'
        if target.startswith(("#", "http:", "https:")):
            return match[0]
        document = re.fullmatch(r"(?:.*/)?([\w-]+)\.md(#.*)?", target)
        if document and document[1] in self._pages:
            return f'<a href="{self._pages[document[1]]}{document[2] or ""}">{label}</a>'
        return label  # A file of the repository that the site does not hold.


def chapter_page(chapter: str) -> str:
    return f"chapter-{chapter}.html"


def rule_link(rule_id: str) -> str:
    return f"{chapter_page(rule_id.partition('.')[0])}#{rule_id.replace('.', '')}"
