"""A suite on disk: its `spec`, `cases` and `expected` folders.

Everything is read on demand, so that one case answers quickly and a broken file
stops only the runs that select it.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from rubric import editions
from rubric.cases import Case, chapter_of, header_of, load_case
from rubric.errors import InputError, RubricError, suggestion
from rubric.expected import Expected, load_expected
from rubric.files import read_bytes, read_lines
from rubric.rules import RULE_ID, Chapter, Rule, load_chapter

_Item = TypeVar("_Item")
_Loaded = TypeVar("_Loaded")
_CASE_ID = re.compile(r"[\w-]+(?:/[\w-]+)+", re.ASCII)
_ERRORS_SHOWN = 20


def home() -> Path:
    """The folder of the standard suite: inside an installed package, or the checkout."""
    package = Path(__file__).resolve().parent
    return package / "suite" if (package / "suite").is_dir() else package.parents[2]


def load_all(load: Callable[[_Item], _Loaded], items: Iterable[_Item]) -> list[_Loaded]:
    """Load every item, and report all the broken ones together."""
    loaded = []
    errors: dict[str, None] = {}
    for item in items:
        try:
            loaded.append(load(item))
        except RubricError as error:
            errors[str(error)] = None
    if errors:
        shown = list(errors)[:_ERRORS_SHOWN]
        if len(errors) > _ERRORS_SHOWN:
            shown.append(f"and {len(errors) - _ERRORS_SHOWN} more")
        raise RubricError("\n".join(shown))
    return loaded


def names_a_rule(selector: str) -> bool:
    return bool(RULE_ID.fullmatch(selector)) and not selector.endswith(".rb")


class Suite:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or home()).resolve()
        self.cases_folder = self.root / "cases"
        self.expected_folder = self.root / "expected"
        if not self.cases_folder.is_dir():
            raise RubricError(f"{self.root} is not a suite: it has no 'cases' folder")
        self._rules: dict[str, dict[str, Rule]] = {}

    def chapters(self) -> list[Chapter]:
        """The suite's own chapters, in the order in which SPEC.md links to them."""
        index = self.root / "SPEC.md"
        text = "\n".join(read_lines(index)) if index.exists() else ""
        order = re.findall(r"^\|.*\(spec/([\w-]+)\.md\)", text, re.MULTILINE)
        paths = sorted((self.root / "spec").glob("*.md"))
        paths.sort(key=lambda path: order.index(path.stem) if path.stem in order else len(order))
        return load_all(load_chapter, paths)

    def _shared_file(self, name: str) -> Path | None:
        """A user's suite may cite the chapters and probes of the standard one."""
        return next((root / name for root in (self.root, home()) if (root / name).is_file()), None)

    def _rules_beside(self, rule_id: str) -> dict[str, Rule]:
        chapter = rule_id.partition(".")[0]
        if chapter not in self._rules:
            path = self._shared_file(f"spec/{chapter}.md")
            self._rules[chapter] = {r.id: r for r in load_chapter(path).rules} if path else {}
        return self._rules[chapter]

    def rule(self, rule_id: str, cited_by: Case | None = None) -> Rule:
        rules = self._rules_beside(rule_id)
        if rule_id in rules:
            return rules[rule_id]
        cause = f"there is no rule '{rule_id}'{suggestion(rule_id, rules)}"
        if cited_by:
            raise InputError(cited_by.path, cited_by.rules_line, cause)
        raise RubricError(cause)

    def probe_script(self, feature: str) -> Path | None:
        return self._shared_file(f"cases/_probes/{feature}.rb")

    def case_path(self, case_id: str) -> str:
        return f"{self.cases_folder}/{case_id}.rb"

    def case(self, case_id: str) -> Case:
        path = self.case_path(case_id)
        if not _CASE_ID.fullmatch(case_id):
            cause = "a case is cases/CHAPTER/NAME.rb, named with letters, digits, '_' and '-'"
            raise InputError(path, 1, cause)
        return load_case(case_id, path)

    def cases(self, selectors: Sequence[str] = ()) -> list[Case]:
        return load_all(self.case, self.select(selectors))

    def case_ids(self, folder: str = "") -> Iterator[str]:
        with os.scandir(self.cases_folder / folder) as entries:
            for entry in entries:
                if entry.is_dir():
                    if entry.name[0] not in "_.":
                        yield from self.case_ids(f"{folder}{entry.name}/")
                elif entry.name.endswith(".rb") and entry.name[0] != ".":
                    yield folder + entry.name[:-3]

    def select(self, selectors: Sequence[str]) -> list[str]:
        """The ids of the selected cases, sorted. Every selector must match some case."""
        selected = set() if selectors else set(self.case_ids())
        for selector in selectors:
            matches = self._by_path(selector) or self._by_rule(selector)
            if not matches:
                ids = list(self.case_ids())
                hint = suggestion(selector, {*ids, *map(chapter_of, ids)})
                raise RubricError(f"'{selector}' selects no case{hint}")
            selected.update(matches)
        if not selected:
            raise RubricError(f"{self.cases_folder} holds no case")
        return sorted(selected)

    def _by_path(self, selector: str) -> list[str]:
        for base in (self.cases_folder, self.root, Path.cwd()) if selector else ():
            path = Path(os.path.realpath(base / selector))
            if not path.is_relative_to(self.cases_folder):
                continue
            inner = path.relative_to(self.cases_folder)
            is_folder = os.path.isdir(path)
            if any(part[0] == "_" for part in (inner if is_folder else inner.parent).parts):
                continue
            if is_folder:
                return list(self.case_ids("".join(f"{part}/" for part in inner.parts)))
            case_id = str(inner).removesuffix(".rb")
            if os.path.isfile(self.case_path(case_id)):
                return [case_id]
        return []

    def _by_rule(self, selector: str) -> list[str]:
        if not names_a_rule(selector):
            return []
        self.rule(selector)
        return self.citing(selector)

    def citing(self, rule_id: str) -> list[str]:
        def cites(case_id: str) -> bool:
            source = read_bytes(self.case_path(case_id))
            mentions = rule_id.encode() in header_of(source).lower()
            return mentions and rule_id in self.case(case_id).rules

        return sorted(filter(cites, self.case_ids()))

    def expected_path(self, case_id: str, edition: str | None = None) -> str:
        """Where an edition's own file would be, or without an edition the shared one."""
        return f"{self.expected_folder}/{case_id}{f'.{edition}' if edition else ''}.out"

    def find_expected(self, case: Case, edition: str) -> str | None:
        """The path of the file that judges a case in an edition."""
        names = [edition, None]
        if edition == editions.CLASSIC:
            names.insert(1, editions.CLASSIC_FOLLOWS)
        paths = (self.expected_path(case.id, name) for name in names)
        return next((path for path in paths if os.access(path, os.F_OK)), None)

    def _expected_file(self, case: Case, edition: str) -> str:
        path = self.find_expected(case, edition)
        if path is None:
            raise InputError(case.path, 1, f"no expected file; run 'rubric record {case.id}'")
        return path

    def expected(self, case: Case, edition: str) -> Expected:
        return load_expected(self._expected_file(case, edition))

    def expectations(self, case: Case) -> dict[Expected, list[str]]:
        """Each distinct expected result of a case, with its editions. The newest comes first."""
        found: dict[Expected, list[str]] = {}
        paths = {edition: self._expected_file(case, edition) for edition in case.editions}
        contents = {path: load_expected(path) for path in dict.fromkeys(paths.values())}
        for edition, path in reversed(paths.items()):
            found.setdefault(contents[path], []).insert(0, edition)
        return found
