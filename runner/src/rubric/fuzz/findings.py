"""Differences, shrunk and grouped, and the cases that are written for them."""

import hashlib
import textwrap
from dataclasses import dataclass, field

from rubric.expected import Expected, Origin
from rubric.fuzz.forms import SAY, Form
from rubric.fuzz.oracle import Comparison, Ruling
from rubric.fuzz.program import Body, source, walk
from rubric.judge import diff


@dataclass(slots=True)
class Finding:
    program: Body
    comparison: Comparison
    numbers: list[int] = field(default_factory=list)
    """The programs that shrank to this one, or to another of the same forms."""

    @property
    def forms(self) -> list[Form]:
        return list(dict.fromkeys(s.form for s in walk(self.program) if s.form is not SAY))

    @property
    def signature(self) -> tuple[str, ...]:
        """Findings with the same signature are taken for one."""
        ending = self.comparison.actual.ending
        same_ending = any(ending == allowed.ending for allowed in self.comparison.allowed)
        symptom = "output" if same_ending else type(ending).__name__
        return (self.comparison.ruling, symptom, *sorted(form.name for form in self.forms))

    @property
    def name(self) -> str:
        digest = hashlib.sha256(repr(self.signature).encode()).hexdigest()[:6]
        return "_".join([*(form.name for form in self.forms[:3]), digest])

    def case(self, ruby_name: str) -> str:
        """A case without an expected file, since those are recorded from CRuby."""
        forms = self.forms
        features = dict.fromkeys(feature for form in forms for feature in form.requires.split())
        header = {
            "rules": " ".join(dict.fromkeys(form.rule for form in forms)) or "exit.success",
            "requires": " ".join(features),
            "editions": max((form.editions for form in forms), default=""),
        }
        fields = "".join(f"# {key}: {value}\n" for key, value in header.items() if value)
        return f"# A program on which {ruby_name} and the reference VM differ.\n{fields}{source(self.program)}"

    def report(self) -> str:
        comparison = self.comparison
        label = "NOT ALLOWED" if comparison.ruling is Ruling.FORBIDDEN else "UNCONFIRMED"
        numbers = " ".join(map(str, sorted(self.numbers)))
        changes = diff(Expected(Origin.DERIVED, comparison.allowed), comparison.actual)
        details = f"{source(self.program)}\n{changes}\n\n{comparison.grounds}\nprograms: {numbers}"
        return f"{label} {self.name}\n{textwrap.indent(details, '    ')}\n"


def add_to(findings: dict[tuple[str, ...], Finding], new: Finding) -> None:
    """A group is shown by its shortest program."""
    old = findings.setdefault(new.signature, new)
    if old is not new:
        best = min(old, new, key=lambda finding: len(source(finding.program)))
        findings[new.signature] = Finding(best.program, best.comparison, old.numbers + new.numbers)
