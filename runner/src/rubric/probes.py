"""Finding out which of the features that cases need a Ruby lacks."""

import os
import re
import tempfile
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from rubric.cases import Case, is_gem_feature
from rubric.implementation import Implementation
from rubric.process import Booth, run_one
from rubric.profiles import DATA
from rubric.suite import Suite
from rubric.workers import in_parallel

_EMPTY: Final = str(DATA / "probes/empty.rb")
_OPERANDS: Final = {"-r": _EMPTY, "-I": ".", "-e": "1"}
_SWITCH: Final = re.compile(r"-[cdvw]|-W\S*|--(?:dis|en)able[-=]\S+|--verbose|--debug")


def needs(case: Case) -> tuple[str, ...]:
    """The case's features, and those of its interpreter options that can be tried alone."""
    options = (w[:2] if w[:2] in _OPERANDS else w for w in case.args)
    return (*case.requires, *(w for w in options if w in _OPERANDS or _SWITCH.fullmatch(w)))


def _test(feature: str) -> str:
    """Ruby that prints the name of a feature that is there, and may raise if it is not."""
    owner, separator, method = (*re.split(r"([.#])", feature, maxsplit=1), "", "")[:3]
    name = f':"{method}"'
    if separator == "#":
        condition = f"{owner}.method_defined?({name}) || {owner}.private_method_defined?({name})"
    elif separator == ".":
        condition = f"{owner}.respond_to?({name}, true)"
    elif feature[0].isupper():
        return f'feature = {feature}\nputs "{feature}"\n'
    else:
        condition = f'respond_to?(:"{feature}", true)'
    return f'if {condition}\nputs "{feature}"\nend\n'


class Prober:
    """Remembers its answers, so that a feature is probed once in a run."""

    def __init__(self, suite: Suite, ruby: Implementation, jobs: int) -> None:
        self._suite = suite
        self._ruby = ruby
        self._jobs = jobs
        self._present: dict[str, bool] = {}

    def missing(self, case: Case) -> tuple[str, ...]:
        if not case.requires and not case.args:
            return ()
        self.learn([case])
        return tuple(dict.fromkeys(f for f in needs(case) if not self._present[f]))

    def learn(self, cases: Iterable[Case]) -> None:
        unknown = sorted({f for case in cases for f in needs(case) if f not in self._present})
        if not unknown:
            return
        with tempfile.TemporaryDirectory(prefix="rubric-") as folder:
            names = [f for f in unknown if self._is_name(f) and not is_gem_feature(f)]
            self._ask_together(names, Path(folder))
            rest = [feature for feature in unknown if feature not in self._present]
            self._present.update(in_parallel(partial(self._ask, Path(folder)), rest, self._jobs))

    def _is_name(self, feature: str) -> bool:
        return feature[0] != "-" and not self._suite.probe_script(feature)

    def _ask_together(self, names: Sequence[str], folder: Path) -> None:
        """One process answers for all names, unless the Ruby cannot yet rescue."""
        if not names:
            return
        script = folder / "names.rb"
        tests = "".join(f"begin\n{_test(name)}rescue Exception\nend\n" for name in names)
        script.write_text(f'{tests}puts "(end)"\n', encoding="utf-8")
        printed = set(run_one(self._ruby.script([str(script)])).stdout.split())
        if b"(end)" in printed:
            self._present.update({name: name.encode() in printed for name in names})

    def _ask(self, folder: Path, booth: Booth, feature: str) -> bool:
        if feature in _OPERANDS:
            words = [feature, _OPERANDS[feature], _EMPTY]
        elif feature[0] == "-":
            words = [feature, _EMPTY]
        elif script := self._suite.probe_script(feature):
            words = [str(script)]
        else:
            script = folder / f"{os.getpid()}.rb"
            script.write_text(_test(feature), encoding="utf-8")
            words = [str(script)]
        outcome = booth.run(self._ruby.script(words, gems=is_gem_feature(feature)))
        answered = not self._is_name(feature) or feature.encode() in outcome.stdout.split()
        return outcome.succeeded and answered
