"""The format of expected files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rubric.errors import InputError
from rubric.escaping import as_text, quote, unquote
from rubric.files import read_lines
from rubric.outcome import Ending, Exited, Outcome, Signalled, signal_name, signal_number

_ENDING = re.compile(r"exit\s+([0-9]{1,3})|signal\s+(\w+)", re.IGNORECASE)


class Origin(StrEnum):
    RECORDED = "recorded"
    DERIVED = "derived"


@dataclass(frozen=True, slots=True)
class Allowed:
    """The part of an outcome that is compared exactly."""

    ending: Ending
    stdout: bytes

    @classmethod
    def of(cls, outcome: Outcome) -> "Allowed":
        return cls(outcome.ending, outcome.stdout)

    def lines(self) -> list[str]:
        return [f"ending: {self.ending}", *output_lines(self.stdout)]


@dataclass(frozen=True, slots=True)
class Expected:
    origin: Origin
    allowed: tuple[Allowed, ...]

    def text(self) -> str:
        blocks = (line for allowed in self.allowed for line in allowed.lines())
        return "\n".join([f"origin: {self.origin}", *blocks, ""])


def output_lines(output: bytes) -> list[str]:
    return [_output_line(piece) for piece in re.findall(rb"[^\n]*\n|[^\n]+", output)]


def _output_line(piece: bytes) -> str:
    text = as_text(piece[:-1])
    if piece.endswith(b"\n") and text.isprintable() and not text.endswith(" "):
        return f"| {text}".rstrip()
    return f"> {quote(piece)}"


def _parse_output(line: str) -> bytes:
    if line[0] == ">":
        return unquote(line[1:].lstrip())
    if line[1:2] not in ("", " "):
        raise ValueError("put a space after '|'")
    return line[2:].encode() + b"\n"


def _parse_ending(text: str) -> Ending:
    match = _ENDING.fullmatch(text)
    if not match or (match[1] and int(match[1]) > 255):
        raise ValueError(f"'{text}' is not an ending; write 'exit N' (0 to 255) or 'signal NAME'")
    return Exited(int(match[1])) if match[1] else Signalled(signal_name(signal_number(match[2])))


def parse_expected(lines: Sequence[str], path: object) -> Expected:
    origin = None
    blocks: list[tuple[Ending, list[bytes]]] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line[0] == "#":
            continue
        key, _, value = map(str.strip, line.partition(":"))
        key = key.lower()
        try:
            if origin is None:
                if key != "origin" or value.lower() not in ("recorded", "derived"):
                    raise ValueError("start with 'origin: recorded' or 'origin: derived'")
                origin = Origin(value.lower())
            elif key == "ending":
                if blocks and origin is Origin.RECORDED:
                    raise ValueError("a set of allowed outcomes needs 'origin: derived'")
                blocks.append((_parse_ending(value), []))
            elif line[0] not in "|>":
                raise ValueError("expected 'ending:', '| text' or '> \"quoted text\"'")
            elif not blocks:
                raise ValueError("output comes after its 'ending:' line")
            else:
                blocks[-1][1].append(_parse_output(line))
        except ValueError as error:
            raise InputError(path, number, str(error)) from error
    if origin is None or not blocks:
        raise InputError(path, max(len(lines), 1), "the file has no 'ending:' line")
    return Expected(origin, tuple(Allowed(ending, b"".join(out)) for ending, out in blocks))


def load_expected(path: str) -> Expected:
    return parse_expected(read_lines(path), path)
