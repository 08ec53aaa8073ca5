"""Turns the prelude and the embedded libraries into C data, so that start-up parses none of it.

Usage: generate_prelude.py REFERENCE_VM_FOLDER

Each `def` of the prelude becomes a row of builtins that holds its own source.
prelude/README.md has the format.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

OPENING = re.compile(r"(class|module) ([\w:]+)(?: < ([\w:]+))?")
METHOD = re.compile(
    r"  (?:(private|protected|module_function) )?def (self\.)?([^\s(]+)(\(.*?\))?( = .*)?"
)
ALIAS = re.compile(r"  alias (\S+) (\S+)")
INCLUDE = re.compile(r"  include ([\w:]+)")
ONLY_WITH = re.compile(r"  # only with (\w+)")
QUALIFIERS = {
    "private": "PRIVATE",
    "protected": ".visibility = VISIBILITY_PROTECTED",
    "module_function": "MODULE_FUNCTION",
}


@dataclass(slots=True)
class Section:
    kind: str
    name: str
    superclass: str | None
    include: str | None = None
    rows: list[tuple[str, str]] = field(default_factory=list)


def c_string(text: str | None) -> str:
    if text is None:
        return "NULL"
    plain = (
        chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f"\\{byte:03o}"
        for byte in text.encode()
    )
    return '"' + "".join(plain) + '"'


def method_row(
    match: re.Match[str], lines: Iterator[tuple[int, str]], switch: str | None
) -> tuple[str, str]:
    qualifier, singleton, name, _, endless = match.groups()
    source = [match.string.strip().removeprefix(f"{qualifier} ")]
    if not endless:
        for _, line in lines:
            source.append(line.strip())
            if line == "  end":
                break
    fields = [".kind = METHOD_PRELUDE", ".source = " + c_string("\n".join(source))]
    fields += [QUALIFIERS[qualifier]] if qualifier else []
    fields += ["SINGLETON"] if singleton else []
    fields += [f"ONLY_WITH({switch})"] if switch else []
    return name, ", ".join(fields)


def parse(path: Path) -> list[Section]:
    sections: list[Section] = []
    switch = None
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    for number, line in lines:
        if match := OPENING.fullmatch(line):
            sections.append(Section(match[1], match[2], match[3]))
        elif match := ONLY_WITH.fullmatch(line):
            switch = match[1]
        elif match := METHOD.fullmatch(line):
            sections[-1].rows.append(method_row(match, lines, switch))
            switch = None
        elif (match := ALIAS.fullmatch(line)) and match[2] in dict(sections[-1].rows):
            sections[-1].rows.append((match[1], dict(sections[-1].rows)[match[2]]))
        elif (match := INCLUDE.fullmatch(line)) and not sections[-1].include:
            sections[-1].include = match[1]
        elif line.strip() and line != "end" and not line.strip().startswith("#"):
            sys.exit(f"{path}:{number}: the prelude cannot hold this line: {line.strip()}")
    return sections


def generate(root: Path) -> Iterator[str]:
    sections = [section for path in sorted(root.glob("prelude/*.rb")) for section in parse(path)]
    yield '#include "core/prelude.h"'
    yield '#include "object/edition.h"'
    for index, section in enumerate(sections):
        yield f"static const Builtin rows_{index}[] = {{"
        yield from (f"    {{{c_string(name)}, {fields}}}," for name, fields in section.rows)
        yield "    {0},\n};"
    yield "const PreludeSection prelude_sections[] = {"
    for index, section in enumerate(sections):
        names = ", ".join(
            c_string(name) for name in (section.name, section.superclass, section.include)
        )
        yield f"    {{{names}, {str(section.kind == 'module').lower()}, rows_{index}}},"
    yield "    {0},\n};"
    yield "const EmbeddedLibrary embedded_libraries[] = {"
    for path in sorted(root.glob("lib/**/*.rb")):
        name = path.relative_to(root / "lib").as_posix()
        yield f"    {{{c_string(name)}, {c_string(path.read_text(encoding='utf-8'))}}},"
    yield "    {0},\n};"


if __name__ == "__main__":
    print("\n".join(generate(Path(sys.argv[1]))))
