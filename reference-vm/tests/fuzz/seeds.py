"""First inputs and dictionaries for the fuzz targets, taken from the project's own Ruby files.

targets/_shared.rb gives the layout of an input.
"""

import re
from collections.abc import Iterator
from pathlib import Path

VM = Path(__file__).parents[2]
STRING = rb'"((?:[^"\\\n]|\\.)*)"'
ARGUMENTS = (
    b"i-255\x1fi70000000000000000000\x1fi8",
    b"f2.675\x1fd\x7f\xf0\x1fr12",
    "uné \n\x1fab=0A\x1fn".encode(),
    b"h1",
)
CASES_PER_FOLDER = 60
LONGEST_WORD = 64


def found_in(pattern: bytes, *globs: str) -> list[bytes]:
    paths = (path for glob in globs for path in VM.glob(glob))
    return sorted(
        {match for path in paths for match in re.findall(pattern, path.read_bytes(), re.MULTILINE)}
    )


def with_arguments(templates: list[bytes]) -> Iterator[bytes]:
    return (
        b"\0" + template + b"\x1f" + arguments for template in templates for arguments in ARGUMENTS
    )


def programs() -> Iterator[bytes]:
    """A spread of the cases without their headers, and each paragraph of the VM's tests."""
    for folder in sorted(VM.parent.glob("cases/*")):
        paths = sorted(folder.rglob("*.rb"))
        for path in paths[:: len(paths) // CASES_PER_FOLDER + 1]:
            yield re.sub(rb"(?m)^#.*\n", b"", path.read_bytes())
    for path in sorted(VM.glob("tests/ruby/[!_]*.rb")):
        yield from re.sub(rb"(?m)^require_relative.*\n", b"", path.read_bytes()).split(b"\n\n")


def for_target(target: str) -> Iterator[bytes]:
    tests = "tests/ruby/*.rb"
    match target:
        case "regexp":
            sources = found_in(rb"[ (]/((?:[^/\\\n]|\\.)+)/", tests, "lib/*.rb", "prelude/*.rb")
            sources += found_in(rb"'([^'\n]*[\\(\[][^'\n]*)'", "tests/ruby/regexp*.rb")
            return (b"\0" + source + b"\x1fab " + source for source in sources)
        case "format":
            return with_arguments([text for text in found_in(STRING, tests) if b"%" in text])
        case "pack":
            return with_arguments(
                found_in(rb"pack1?\(" + STRING, tests, "lib/*.rb", "prelude/*.rb")
            )
        case "number":
            return (b"\x88" + text for text in found_in(rb"-?\b\d[\w.+/@-]*", tests))
        case "marshal":
            dumps = found_in(rb"=> " + STRING, "tests/ruby/marshal.rb")
            return (b"\0" + dump.decode("unicode_escape").encode("latin-1") for dump in dumps)
        case _:
            return programs()


def words_for(target: str) -> list[bytes]:
    """The words of the regexp dialect, or the edges of the integer types."""
    edges = [str(2**bits - less).encode() for bits in (31, 62, 63, 64) for less in (0, 1)]
    words = found_in(STRING, "core/text/dialect*.c") if target == "regexp" else edges
    return [
        word.replace(b"\\\\", b"\\") for word in [*words, b"\x1f"] if 0 < len(word) <= LONGEST_WORD
    ]
