"""Writes reference_KIND_after_CHANGE.rb: kinds of constant reference x changes that invalidate them.

Each case reads LIMIT twice to warm the site, makes one change, and reads it twice more. Each holder
gives the constant a value that names the holder. A pair is left out when the reference would find
the same thing before and after.
"""

from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

CASES = Path(__file__).resolve().parent.parent

ANCESTORS = ("Box", "Mixin", "Late", "Base")


@dataclass(frozen=True)
class Reference:
    """`code` sits in the body of Outer::Box, and `read` runs it."""

    name: str
    title: str
    code: str
    searches: tuple[str, ...]
    read: str = "Box.read"
    scoped: bool = False
    existence_only: bool = False
    requires: str = ""


@dataclass(frozen=True)
class Change:
    """`before` and `after` list the holders of LIMIT that are in Box's reach."""

    name: str
    title: str
    before: tuple[str, ...]
    change: str
    after: tuple[str, ...]
    setup: str = ""
    replaces: str = ""  # a holder whose value changes
    privacy: bool = False
    requires: str = ""


def reader(expression: str) -> str:
    return f"def self.read\n  {expression}\nend"


BARE = ("Box", "Outer", "Mixin", "Late", "Base", "Object")

REFERENCES = (
    Reference("bare", "bare constant", reader("LIMIT"), BARE),
    Reference("block", "constant in a block that runs under another self", "READ = proc { LIMIT }", BARE, "Object.new.instance_eval(&Box::READ)"),
    Reference("nested", "constant in a nested class", f"class Part\n{indent(reader('LIMIT'), '  ')}\nend", ("Box", "Outer", "Object"), "Box::Part.read"),
    Reference("class_eval", "constant in a class_eval string", 'class_eval("def self.read; LIMIT; end")', BARE),
    Reference("subclass", "constant in a subclass", f"class Outer::Child < self\n{indent(reader('LIMIT'), '  ')}\nend", BARE, "Outer::Child.read"),
    Reference("path", "constant path", reader("Outer::Box::LIMIT"), ANCESTORS, scoped=True),
    Reference("computed", "constant with a computed base", reader("self::LIMIT"), ANCESTORS, scoped=True),
    Reference("rooted", "constant with a leading ::", reader("::LIMIT"), ("Object",), scoped=True),
    Reference("const_get", "const_get", reader("const_get(:LIMIT)"), (*ANCESTORS, "Object")),
    Reference("defined", "defined? of a bare constant", reader("defined?(LIMIT)"), BARE, existence_only=True, requires="defined"),
    Reference("defined_path", "defined? of a path", reader("defined?(Outer::Box::LIMIT)"), ANCESTORS, scoped=True, existence_only=True, requires="defined"),
)

PRIVATE = "Box.private_constant(:LIMIT)"


def remove(holder: str) -> str:
    return f"{holder}.send(:remove_const, :LIMIT)"


CHANGES = (
    Change("assignment", "the constant assigned again", ("Box",), "Box::LIMIT = :again", ("Box",), replaces="Box"),
    Change("top_level_set", "a top-level constant replaced by const_set", ("Object",), "Object.const_set(:LIMIT, :again)", ("Object",), replaces="Object"),
    Change("module_set", "an included module's constant replaced", ("Mixin",), "Mixin.const_set(:LIMIT, :again)", ("Mixin",), replaces="Mixin"),
    Change("first_definition", "a missing constant defined", (), "Box.const_set(:LIMIT, :box)", ("Box",)),
    Change("top_level_definition", "a missing constant defined at the top level", (), "LIMIT = :object", ("Object",)),
    Change("shadowing", "an inherited constant shadowed", ("Base",), "Box::LIMIT = :box", ("Box", "Base")),
    Change("outer_shadowing", "the enclosing module gain the constant", ("Base", "Object"), "Outer::LIMIT = :outer", ("Outer", "Base", "Object")),
    Change("superclass_addition", "the superclass gain the constant", ("Object",), "Base::LIMIT = :base", ("Base", "Object")),
    Change("module_addition", "an included module gain the constant", ("Base",), "Mixin::LIMIT = :mixin", ("Mixin", "Base")),
    Change("remove", "remove_const uncover an inherited constant", ("Box", "Base"), remove("Box"), ("Base",)),
    Change("outer_remove", "the enclosing module lose the constant", ("Outer", "Object"), remove("Outer"), ("Object",)),
    Change("superclass_remove", "the superclass lose the only constant", ("Base",), remove("Base"), ()),
    Change("top_level_remove", "a top-level constant removed", ("Object",), remove("Object"), ()),
    Change("include", "a module included", ("Base",), "Box.include(Late)", ("Late", "Base")),
    Change("prepend", "a module prepended", ("Base",), "Box.prepend(Late)", ("Late", "Base")),
    Change("superclass_include", "a module included in the superclass", ("Object",), "Base.include(Late)", ("Late", "Object")),
    Change("late_include", "a module included in an included module", ("Base",), "Mixin.include(Late)", ("Late", "Base")),
    Change("object_include", "a module included in Object", (), "Object.include(Late)", ("Object",)),
    Change("private", "the constant made private", ("Box",), PRIVATE, ("Box",), privacy=True, requires="Module#private_constant"),
    Change("public", "a private constant made public", ("Box",), "Box.public_constant(:LIMIT)", ("Box",), PRIVATE, privacy=True, requires="Module#private_constant"),
)


def found(reference: Reference, holders: tuple[str, ...]) -> str | None:
    return next((holder for holder in reference.searches if holder in holders), None)


def observable(reference: Reference, change: Change) -> bool:
    before, after = found(reference, change.before), found(reference, change.after)
    if change.privacy:
        return reference.scoped and before is not None
    if reference.existence_only:
        return (before is None) != (after is None)
    return before != after or before == change.replaces


def definition(opener: str, *statements: str) -> str:
    body = "".join(indent(statement, "  ") + "\n" for statement in statements if statement)
    return f"{opener}\n{body}end"


def source(reference: Reference, change: Change) -> str:
    def constant(holder: str) -> str:
        return f"LIMIT = :{holder.lower()}" if holder in change.before else ""

    header = [f"A warm {reference.title} sees {change.title}.", "rules: dispatch.constant-cache dispatch.constant-lookup"]
    if requires := f"{reference.requires} {change.requires}".strip():
        header.append(f"requires: {requires}")
    header.append("generator: cases/dispatch/_generators/constant_sites.py")
    has_mixin = "Mixin" in change.change
    box = definition("class Box < Base", "include Mixin" if has_mixin else "", constant("Box"), reference.code)
    can_fail = change.privacy or None in (found(reference, change.before), found(reference, change.after))
    rescue = "rescue NameError => e\n  p e.class\n" if can_fail and not reference.existence_only else ""
    parts = [
        constant("Object"),
        definition("module Late", "LIMIT = :late") if "Late" in change.change else "",
        definition("module Mixin", constant("Mixin")) if has_mixin else "",
        definition("class Base", constant("Base")),
        definition("module Outer", constant("Outer"), box),
        f"Box = Outer::Box\n{change.setup}".strip(),
        f"def show\n  p {reference.read}\n{rescue}end",
        f"show\nshow\n{change.change}\nshow\nshow",
    ]
    return "".join(f"# {line}\n" for line in header) + "\n\n".join(filter(None, parts)) + "\n"


def main() -> None:
    for stale in CASES.glob("reference_*_after_*.rb"):
        stale.unlink()
    for reference in REFERENCES:
        for change in CHANGES:
            if observable(reference, change):
                path = CASES / f"reference_{reference.name}_after_{change.name}.rb"
                path.write_text(source(reference, change))


if __name__ == "__main__":
    main()
