"""Making a program smaller for as long as it keeps a property."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rubric.fuzz.forms import SAY, WORDS
from rubric.fuzz.program import Body, Statement, is_well_formed


def _replacements(statement: Statement) -> Iterator[Body]:
    """What could stand in the statement's place, the boldest first."""
    yield ()
    yield from filter(None, statement.bodies)
    if statement.form is not SAY:
        yield (Statement(SAY),)
    for index, body in enumerate(statement.bodies):
        before, after = statement.bodies[:index], statement.bodies[index + 1 :]
        for smaller in _variants(body):
            yield (replace(statement, bodies=(*before, smaller, *after)),)
    for index, name in enumerate(statement.form.words):
        for word in WORDS[name][: WORDS[name].index(statement.words[index])]:
            words = (*statement.words[:index], word, *statement.words[index + 1 :])
            yield (replace(statement, words=words),)


def _variants(body: Body) -> Iterator[Body]:
    for index, statement in enumerate(body):
        for replacement in _replacements(statement):
            yield body[:index] + replacement + body[index + 1 :]


def shrink(program: Body, holds: Callable[[Body], bool]) -> Body:
    """A program that has the property, and loses it by any one further step."""
    refused: set[Body] = set()
    position = 0  # What was refused early in a pass is seldom accepted after a later success.
    while True:
        variants = list(enumerate(_variants(program)))
        for index, variant in variants[position:] + variants[:position]:
            if variant not in refused and is_well_formed(variant) and holds(variant):
                program, position = variant, index
                break
            refused.add(variant)
        else:
            return program
