"""Makes each case a pytest test. Load it with `-p rubric.pytest_plugin` outside a checkout."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final

import pytest

from rubric import options
from rubric.baseline import load_baseline
from rubric.cases import Case
from rubric.errors import RubricError
from rubric.examiner import Examiner
from rubric.memcheck import Memcheck
from rubric.process import Booth
from rubric.results import Result, Standing
from rubric.selection import Trial, exclusion, prepare, smoke_tier, stale_entries
from rubric.suite import Suite
from rubric.writers.base import STALE, explanation, headline

_MARKERS: Final = {
    "required": "a case of a rule that every Ruby must follow",
    "cruby": "a case of a rule that only CRuby must follow",
    "open": "a case of a rule with several allowed outcomes",
    "generated": "a case that a generator wrote",
    "gc_timing": "a case that depends on when collections happen",
    "smoke": "a case of the smoke tier",
}


class _Bench:
    """The Ruby under test, identified when the first case is collected."""

    def __init__(self, config: pytest.Config, suite: Suite) -> None:
        args = config.option
        stack = ExitStack()
        config.add_cleanup(stack.close)
        self.booth = stack.enter_context(Booth())
        self.suite = suite
        self.ruby = options.implementation(args)
        self.baseline = load_baseline(Path(args.baseline)) if args.baseline else None
        memcheck = Memcheck(self.ruby, args.suppressions) if args.valgrind else None
        self.examiner = Examiner(
            suite, self.ruby, retries=args.retries, baseline=self.baseline, memcheck=memcheck
        )


_BENCHES: Final = pytest.StashKey[dict[Path, _Bench | RubricError]]()


def _bench(config: pytest.Config, root: Path) -> _Bench | RubricError:
    benches = config.stash[_BENCHES]
    if root not in benches:
        try:
            benches[root] = _Bench(config, Suite(root))
        except RubricError as error:
            benches[root] = error
    return benches[root]


def _suite_root(path: Path) -> Path | None:
    """The suite in which a path is a case."""
    for folder in path.parents:
        if folder.name == "cases" and (folder.parent / "expected").is_dir():
            return folder.parent
        if folder.name.startswith("_"):
            break
    return None


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("rubric").addoption
    options.add_implementation(add, timeout_flag="--case-timeout")
    add("--baseline", metavar="FILE", help="known shortfalls, which become expected failures")


def pytest_configure(config: pytest.Config) -> None:
    benches: dict[Path, _Bench | RubricError] = {}
    config.stash[_BENCHES] = benches
    for name, meaning in _MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
    if file_path.suffix != ".rb" or not _suite_root(file_path):
        return None
    collector: CaseFile = CaseFile.from_parent(parent, path=file_path)
    return collector


@pytest.hookimpl(tryfirst=True)  # type: ignore[misc]
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    ours = [item for item in items if isinstance(item, CaseItem)]
    if left_out := [item for item in ours if item.trial is None]:
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not isinstance(item, CaseItem) or item.trial]
    taken = [item for item in ours if item.trial]
    smoke = {case.id for case in smoke_tier([item.case for item in taken])}
    for item in taken:
        if item.case.id in smoke:
            item.add_marker("smoke")
    for bench in dict.fromkeys(item.bench for item in taken):
        cases = [item.case for item in ours if item.bench is bench]
        bench.examiner.prober.learn(item.case for item in taken if item.bench is bench)
        if bench.baseline and len(cases) == len(list(bench.suite.case_ids())):
            for case_id in stale_entries(bench.baseline, cases, bench.ruby.edition):
                items.append(StaleItem.from_parent(taken[0].session, name=case_id))


class CaseFile(pytest.File):
    def collect(self) -> Iterator["CaseItem"]:
        root = _suite_root(self.path)
        assert root is not None
        first = root not in self.config.stash[_BENCHES]
        bench = _bench(self.config, root)
        try:
            if isinstance(bench, RubricError):
                if first:  # Once is enough to stop the session.
                    raise bench
                return
            case = bench.suite.case(str(self.path.relative_to(root / "cases").with_suffix("")))
            left_out = exclusion(bench.suite, case, bench.ruby)
            trial = None if left_out else prepare(bench.suite, case, bench.ruby.edition)
        except RubricError as error:
            raise self.CollectError(str(error)) from error
        yield CaseItem.from_parent(self, name=case.id, bench=bench, case=case, trial=trial)


class CaseItem(pytest.Item):
    def __init__(self, *, bench: _Bench, case: Case, trial: Trial | None, **node: Any) -> None:
        super().__init__(**node)
        self.bench = bench
        self.case = case
        self.trial = trial
        self.extra_keyword_matches.update(case.rules)
        level = str(trial.rule.level) if trial else None
        for marker in (level, case.generator and "generated", case.timing and "gc_timing"):
            if marker:
                self.add_marker(marker)

    def runtest(self) -> None:
        assert self.trial is not None
        result = self.bench.examiner.examine_one(self.bench.booth, self.trial)
        self.user_properties.append(("verdict", str(result.verdict)))
        _conclude(result)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class StaleItem(pytest.Item):
    def runtest(self) -> None:
        pytest.fail(f"{self.name}: {STALE}", pytrace=False)


def _conclude(result: Result) -> None:
    if result.standing.fails_gate:
        pytest.fail(f"{headline(result)}\n{explanation(result)}", pytrace=False)
    if result.standing is Standing.KNOWN:
        # pytest.xfail() would format a Python traceback, which takes longer than most cases.
        raise pytest.xfail.Exception(result.reason or result.cause, pytrace=False)
    if result.standing is Standing.UNDECIDED:
        pytest.skip(headline(result))
