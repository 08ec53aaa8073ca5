"""A generated program: a tree of statements, the places where each may stand, and its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Final

from rubric.fuzz.forms import HOLE, SETUP, Form, Scope


@dataclass(frozen=True, slots=True)
class Statement:
    form: Form
    words: tuple[str, ...] = ()
    """One for each of the form's words."""
    bodies: tuple["Body", ...] = ()

    @property
    def labels(self) -> frozenset[str]:
        return self.form.labels if all(self.bodies) else self.form.labels | {"empty"}

    def inner(self) -> Iterator["Statement"]:
        for body in self.bodies:
            yield from walk(body)


Body = tuple[Statement, ...]


def walk(body: Body) -> Iterator[Statement]:
    for statement in body:
        yield statement
        yield from statement.inner()


@dataclass(frozen=True, slots=True)
class Place:
    scope: Scope = Scope.TOP
    bans: frozenset[str] = frozenset({"needs_block", "needs_method"})

    def admits(self, form: Form) -> bool:
        if form.name == "return" and self.scope is Scope.CLASS:
            return False
        return self.bans.isdisjoint(form.labels)

    def inside(self, form: Form) -> "Place":
        bans = self.bans | set(form.bans.split())
        if form.scope is Scope.BLOCK:
            bans -= {"needs_block"}
        elif form.scope is Scope.METHOD:
            bans |= {"needs_block", "needs_method", "opens"}
        elif form.scope is Scope.CLASS:
            bans |= {"needs_block", "needs_method"}
        if "method" in form.labels:
            bans -= {"needs_method"}
        return Place(form.scope or self.scope, bans)


TOP: Final = Place()


def is_well_formed(body: Body, place: Place = TOP) -> bool:
    return all(
        place.admits(statement.form)
        and all(is_well_formed(inner, place.inside(statement.form)) for inner in statement.bodies)
        for statement in body
    )


def _lines(body: Body, indent: str, numbers: Iterator[int]) -> Iterator[str]:
    for statement in body:
        form = statement.form
        values = dict(zip(form.words, statement.words, strict=True))
        if "@n" in form.template:
            values["n"] = str(next(numbers))
        bodies = iter(statement.bodies)
        for line in form.template.split("\n"):
            if line.endswith("@body"):
                yield from _lines(next(bodies), indent + line.removesuffix("@body"), numbers)
            else:
                yield indent + _filled(line, values)


def _filled(line: str, values: dict[str, str]) -> str:
    return HOLE.sub(lambda hole: values[hole[1]], line)


def source(program: Body) -> str:
    text = "".join(f"{line}\n" for line in _lines(program, "", count(1)))
    for pattern, line in reversed(SETUP.items()):
        if re.search(pattern, text):
            text = f"{line}\n{text}"
    return text
