"""Derives the opcodes, the dispatch loop's bodies and the reference page from insns.def.

Usage: generate_insns.py header|bodies|reference INSNS_DEF
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DEFINITION = re.compile(
    r"(?P<comment>(?:^//.*\n)+)"
    r"^insn (?P<name>\w+)\((?P<fields>.*?)\) "
    r"\((?P<inputs>.*?)--(?P<output>.*?)\)(?P<attributes>[\w ]*)\{\n"
    r"(?P<body>(?:^(?!\}).*\n)*)^\}",
    re.MULTILINE,
)
INPUT_SLOTS = ("first", "second", "third")


@dataclass(frozen=True, slots=True)
class Instruction:
    name: str
    comment: str
    fields: list[str]
    inputs: list[str]
    output: str
    attributes: list[str]
    body: str
    line: int


@dataclass(frozen=True, slots=True)
class Variant:
    base: Instruction
    constant: bool = False
    branch: str = ""

    @property
    def name(self) -> str:
        return "_".join(filter(None, [self.base.name, "constant" * self.constant, self.branch]))


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def parse(path: Path) -> list[Instruction]:
    text = path.read_text(encoding="utf-8")
    instructions = [
        Instruction(
            name=match["name"],
            comment=" ".join(
                line.removeprefix("//").strip() for line in match["comment"].splitlines()
            ),
            fields=split_list(match["fields"]),
            inputs=split_list(match["inputs"]),
            output=match["output"].strip(),
            attributes=match["attributes"].split(),
            body=match["body"],
            line=text.count("\n", 0, match.start("body")) + 1,
        )
        for match in DEFINITION.finditer(text)
    ]
    parsed = {instruction.name for instruction in instructions}
    for name in re.findall(r"^insn (\w+)", text, re.MULTILINE):
        if name not in parsed:
            sys.exit(f"{path}: instruction {name} has no comment, or a malformed first line")
    return instructions


def variants(instruction: Instruction) -> Iterator[Variant]:
    for constant in (False, True) if "constant" in instruction.attributes else (False,):
        for branch in ("", "if", "unless") if "test" in instruction.attributes else ("",):
            yield Variant(instruction, constant, branch)


def variant_row(variant: Variant) -> str:
    base = variant.base
    constant = f"INSN_{base.name}_constant" if "constant" in base.attributes else "0"
    branches = (
        f"INSN_{variant.name}_if, INSN_{variant.name}_unless"
        if "test" in base.attributes
        else "0, 0"
    )
    return f"[INSN_{variant.name}] = {{{constant}, {branches}}},"


def header(instructions: list[Instruction]) -> Iterator[str]:
    every = [variant for instruction in instructions for variant in variants(instruction)]
    yield "#pragma once"
    yield "#define EACH_INSN(X) " + " ".join(f"X({variant.name})" for variant in every)
    yield "#define INSN_VARIANTS " + " ".join(
        variant_row(variant) for variant in every if not variant.branch
    )
    yield (
        "typedef enum { "
        + " ".join(f"INSN_{variant.name}," for variant in every)
        + " INSN_COUNT } InsnOp;"
    )


def ending(variant: Variant) -> Iterator[str]:
    output = variant.base.output
    if variant.branch:
        yield f"    if ({'!' * (variant.branch == 'unless')}{output}) JUMP(pc[1].target);"
        yield "    GO_TO(pc + 2);"
        return
    if output:
        value = f"boolean_value({output})" if "test" in variant.base.attributes else output
        yield f"    slots[pc->result] = {value};"
    yield "    GO_TO(pc + 1);"


def body(variant: Variant, path: Path) -> Iterator[str]:
    base = variant.base
    yield f"insn_{variant.name}: {{"
    if "leaf" not in base.attributes:
        yield "    frame->pc = pc;"
    for field in base.fields:
        yield f"    {field} = pc->{re.split(r'[ *]', field)[-1]};"
    for name, slot in zip(base.inputs, INPUT_SLOTS, strict=False):
        source = (
            "pc->value" if variant.constant and name == base.inputs[-1] else f"slots[pc->{slot}]"
        )
        yield f"    Value {name} = {source};"
    if base.output:
        yield f"    {'bool' if 'test' in base.attributes else 'Value'} {base.output};"
    yield f'#line {base.line} "{path}"'
    yield base.body.rstrip("\n")
    yield from ending(variant)
    yield "}"


def reference(instructions: list[Instruction]) -> Iterator[str]:
    yield "# Instructions\n"
    yield "What the VM executes. `make docs` derives this page from `interp/insns.def`.\n"
    yield "| Instruction | Inputs | Output | Variants | What it does |"
    yield "|---|---|---|---|---|"
    for each in instructions:
        kinds = ", ".join(name for name in each.attributes if name != "leaf")
        comment = each.comment.replace("|", "\\|")
        yield f"| `{each.name}` | {', '.join(each.inputs)} | {each.output} | {kinds} | {comment} |"


def main(product: str, path: Path) -> None:
    instructions = parse(path)
    products = {
        "header": header(instructions),
        "bodies": (
            line
            for each in instructions
            for variant in variants(each)
            for line in body(variant, path)
        ),
        "reference": reference(instructions),
    }
    print("\n".join(products[product]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
