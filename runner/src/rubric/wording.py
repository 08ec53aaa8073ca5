"""Numbers of things, in words."""

from collections.abc import Iterable


def plural(number: int, noun: str, spelt: str = "") -> str:
    """`spelt` stands in for the number's plain digits."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{spelt or number} {noun}{ending}"


def left_out_in_words(left_out: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{number} {reason}" for reason, number in left_out)
