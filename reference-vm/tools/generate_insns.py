"""Derives the opcodes, the dispatch loop's bodies and the reference page from insns.def.

Usage: generate_insns.py header|bodies|reference INSNS_DEF
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

DEFINITION = re.compile(
    r"(?P<comment>(?:^//.*\n)+)"
    r"^insn (?P<name>\w+)\((?P<fields>.*?)\) "
    r"\((?P<inputs>.*?)--(?P<output>.*?)\)(?P<attributes>[\w ]*)\{\n"
    r"(?P<body>(?:^(?!\}).*\n)*)^\}",
    re.MULTILINE,
)
FUSION = re.compile(r"^fuse (?P<leaders>[\w ]+):(?P<followers>.*(?:\n    .*)*)", re.MULTILINE)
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


# Variants that run one after the other, with one dispatch.
Fusion = tuple[Variant, ...]


def fused_name(fusion: Fusion) -> str:
    return "_then_".join(variant.name for variant in fusion)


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


def parse_fusions(path: Path, every: list[Variant]) -> Iterator[Fusion]:
    known: dict[str, Fusion] = {variant.name: (variant,) for variant in every}
    for match in FUSION.finditer(path.read_text(encoding="utf-8")):
        for names in product(match["leaders"].split(), match["followers"].split()):
            if unknown := set(names) - set(known):
                sys.exit(f"{path}: cannot fuse {unknown.pop()}, which is not defined above")
            leader, follower = (known[name] for name in names)
            if "leaf" not in leader[-1].base.attributes or leader[-1].branch:
                sys.exit(f"{path}: {names[0]} cannot lead, since it calls or skips a branch")
            known[fused_name(leader + follower)] = leader + follower
            yield leader + follower


def variant_row(variant: Variant) -> str:
    base = variant.base
    constant = f"INSN_{base.name}_constant" if "constant" in base.attributes else "0"
    branches = (
        f"INSN_{variant.name}_if, INSN_{variant.name}_unless"
        if "test" in base.attributes
        else "0, 0"
    )
    return f"[INSN_{variant.name}] = {{{constant}, {branches}}},"


def header(every: list[Variant], fusions: list[Fusion]) -> Iterator[str]:
    names = [variant.name for variant in every] + [fused_name(fusion) for fusion in fusions]
    yield "#pragma once"
    yield "#define EACH_INSN(X) " + " ".join(f"X({name})" for name in names)
    yield "#define INSN_VARIANTS " + " ".join(
        variant_row(variant) for variant in every if not variant.branch
    )
    yield "#define EACH_FUSION(X) " + " ".join(
        f"X({fused_name(fusion[:-1])}, {fusion[-1].name})" for fusion in fusions
    )
    yield f"#define LONGEST_FUSION {max(map(len, fusions))}"
    yield f"typedef enum {{ {' '.join(f'INSN_{name},' for name in names)} INSN_COUNT }} InsnOp;"


def ending(variant: Variant) -> Iterator[str]:
    output = variant.base.output
    if variant.branch:
        yield f"    if ({'!' * (variant.branch == 'unless')}{output}) JUMP(pc[1].target);"
        yield "    pc++;"
    elif output:
        value = f"boolean_value({output})" if "test" in variant.base.attributes else output
        yield f"    slots[pc->result] = {value};"
    yield "    pc++;"


def body(variant: Variant, path: Path) -> Iterator[str]:
    base = variant.base
    yield "{"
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


def handlers(fusions: list[Fusion], path: Path) -> Iterator[str]:
    for fusion in fusions:
        yield f"insn_{fused_name(fusion)}:"
        for position, variant in enumerate(fusion):
            if position > 0 and "leaf" not in variant.base.attributes:
                yield f"FALL_BACK({variant.name});"  # such a body is too long to repeat
            else:
                yield from body(variant, path)
        yield "GO_TO(pc);"


def reference(instructions: list[Instruction]) -> Iterator[str]:
    yield "# Instructions\n"
    yield "What the VM executes. `make docs` derives this page from `interp/insns.def`.\n"
    yield "| Instruction | Inputs | Output | Variants | What it does |"
    yield "|---|---|---|---|---|"
    for each in instructions:
        kinds = ", ".join(name for name in each.attributes if name != "leaf")
        comment = each.comment.replace("|", "\\|")
        yield f"| `{each.name}` | {', '.join(each.inputs)} | {each.output} | {kinds} | {comment} |"


def main(wanted: str, path: Path) -> None:
    instructions = parse(path)
    every = [variant for instruction in instructions for variant in variants(instruction)]
    fusions = list(parse_fusions(path, every))
    products = {
        "header": header(every, fusions),
        "bodies": handlers([(variant,) for variant in every] + fusions, path),
        "reference": reference(instructions),
    }
    print("\n".join(products[wanted]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
