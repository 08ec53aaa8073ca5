"""Drawing programs. A seed and a number give the same program for the same forms and exclusions."""

from collections.abc import Sequence
from random import Random
from typing import Final

from rubric.fuzz.exclusions import Exclusion
from rubric.fuzz.forms import FAMILIES, SAY, WORDS, Form
from rubric.fuzz.program import TOP, Body, Place, Statement

_DEEPEST: Final = 3
_FAMILY_CHANCE: Final = 0.6
_SAY_CHANCE: Final = 0.55
_LEAVE_CHANCE: Final = 0.3


class _Draw:
    """One program. It leaves some families out, so that the others meet more often."""

    def __init__(self, random: Random, usable: frozenset[str]) -> None:
        self._random = random
        self._left = random.randint(4, 14)
        chosen = [name for name in FAMILIES if name == "unwinding" or self._chance(_FAMILY_CHANCE)]
        forms = [form for name in chosen for form in FAMILIES[name] if form.name in usable]
        self._leaving = [form for form in forms if "leaves" in form.labels]
        self._staying = [form for form in forms if "leaves" not in form.labels]

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def program(self) -> Body:
        body: Body = ()
        while self._left > 0:
            body += self._statement(self._staying, TOP, 0)
        return body + self._ending(TOP)

    def _body(self, place: Place, depth: int) -> Body:
        body = self._say()
        for _ in range(self._random.randint(0, 2)):
            if self._left > 0 and depth < _DEEPEST:
                body += self._statement(self._staying, place, depth)
        return body + self._ending(place)

    def _say(self) -> Body:
        return (Statement(SAY),) if self._chance(_SAY_CHANCE) else ()

    def _ending(self, place: Place) -> Body:
        """Only the last statement of a body leaves it, since nothing after it would run."""
        if self._chance(_LEAVE_CHANCE):
            return self._statement(self._leaving, place, 0)
        return self._say()

    def _statement(self, forms: Sequence[Form], place: Place, depth: int) -> Body:
        self._left -= 1
        forms = [form for form in forms if place.admits(form)]
        if not forms:
            return ()
        [form] = self._random.choices(forms, [form.weight for form in forms])
        words = tuple(self._random.choice(WORDS[word]) for word in form.words)
        bodies = tuple(self._body(place.inside(form), depth + 1) for _ in range(form.body_count))
        return (Statement(form, words, bodies),)


def generate(
    seed: int, number: int, usable: frozenset[str], exclusions: Sequence[Exclusion]
) -> Body:
    """`usable` holds names of forms. A program that meets an exclusion is drawn again."""
    random = Random(f"{seed}/{number}")
    while True:
        program = _Draw(random, usable).program()
        if not any(exclusion.covers(program) for exclusion in exclusions):
            return program
