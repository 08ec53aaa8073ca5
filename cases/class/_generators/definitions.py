"""Writes define_PLACE_KEYWORD_over_STATE.rb: forms of definition x what the constant already holds.

Each body prints its module and that module's @mark, which is set only on one that existed before.
The `classic` results that differ from 3.2 are derived here from class.included-in-object.
"""

from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

CASES = Path(__file__).resolve().parent.parent
EXPECTED = CASES.parent.parent / "expected" / CASES.name


@dataclass(frozen=True)
class Place:
    """How the name is written, and so what the constant base is."""

    name: str
    written: str
    base: str
    enclosing: str = ""


@dataclass(frozen=True)
class Keyword:
    name: str
    kind: str
    superclass: str = ""


@dataclass(frozen=True)
class State:
    """`inside` runs in the base's body, and `outside` at the top level before it.

    KIND stands for the definition's own keyword, and SUPER for its superclass clause.
    """

    name: str
    title: str
    rule: str
    inside: str = ""
    outside: str = ""
    module_rule: str = ""  # replaces `rule` for the module keyword
    bases: tuple[str, ...] = ("Object", "Home")
    requires: str = ""


PLACES = (
    Place("top", "Box", "Object"),
    Place("rooted", "::Box", "Object", "module Elsewhere"),
    Place("nested", "Box", "Home", "class Home"),
    Place("scoped", "Home::Box", "Home"),
)

KEYWORDS = (
    Keyword("class", "class"),
    Keyword("subclass", "class", " < Base"),
    Keyword("module", "module"),
)


def marked(opener: str) -> str:
    return f"{opener}\n  @mark = :earlier\nend"


MATCHING = marked("KIND BoxSUPER")
KIT = f"module Kit\n{indent(MATCHING, '  ')}\nend"

STATES = (
    State("nothing", "an unused name", "create"),
    State("plain_class", "a class whose superclass is Object", "superclass-mismatch", marked("class Box"), module_rule="wrong-kind"),
    State("subclass", "a subclass of Base", "reopen", marked("class Box < Base"), module_rule="wrong-kind"),
    State("module", "a module", "wrong-kind", marked("module Box"), module_rule="reopen"),
    State("object", "an ordinary object", "wrong-kind", "Box = Object.new"),
    State("nil", "nil", "wrong-kind", "Box = nil"),
    State("alias", "a second name for a match", "reopen", "Box = Original", marked("KIND OriginalSUPER")),
    State("removed", "a removed constant", "create", f"{MATCHING}\nsend(:remove_const, :Box)"),
    State("private", "a private constant", "private-constant", f"{MATCHING}\nprivate_constant :Box", requires="Module#private_constant"),
    State("frozen_base", "an unused name in a frozen base", "frozen", "freeze", bases=("Home",)),
    State("top_level", "a name that only Object has", "create", outside=MATCHING, bases=("Home",)),
    State("inherited", "a name that only the base's superclass has", "create", outside=f"class Parent\n{indent(MATCHING, '  ')}\nend\n\nclass Home < Parent\nend", bases=("Home",)),
    State("included", "a name that only a module included in the base has", "create", "include Kit", KIT),
)


def searches_object(place: Place, state: State) -> bool:
    return state.name == "included" and place.base == "Object"


def rule(place: Place, keyword: Keyword, state: State) -> str:
    if searches_object(place, state):
        return "included-in-object"
    if keyword.kind == "module":
        return state.module_rule or state.rule
    if state.rule == "superclass-mismatch" and not keyword.superclass:
        return "reopen"
    return state.rule


def source(place: Place, keyword: Keyword, state: State) -> str:
    opener = f"{keyword.kind} {place.written}{keyword.superclass}"
    where = f" in `{place.enclosing}`" if place.enclosing else ""
    header = [f"`{opener}`{where} meets {state.title}.", f"rules: class.{rule(place, keyword, state)}"]
    if state.requires:
        header.append(f"requires: {state.requires}")
    header.append("generator: cases/class/_generators/definitions.py")

    definition = f"{opener}\n  p self, @mark\nend"
    if place.enclosing:
        definition = f"{place.enclosing}\n{indent(definition, '  ')}\nend"
    base = ""
    if state.inside:
        base = f"class {place.base}\n{indent(state.inside, '  ')}\nend"
    elif place.base == "Home" and "Home" not in state.outside:
        base = "class Home\nend"
    parts = [
        "class Base\nend" if keyword.superclass or "Base" in state.inside else "",
        state.outside,
        base,
        f"begin\n{indent(definition, '  ')}\nrescue StandardError => e\n  p e.class\nend",
    ]
    body = "\n\n".join(filter(None, parts)).replace("KIND", keyword.kind).replace("SUPER", keyword.superclass)
    return "".join(f"# {line}\n" for line in header) + body + "\n"


def main() -> None:
    EXPECTED.mkdir(parents=True, exist_ok=True)
    for stale in (*CASES.glob("define_*_over_*.rb"), *EXPECTED.glob("define_*_over_*.classic.out")):
        stale.unlink()
    for place in PLACES:
        for keyword in KEYWORDS:
            for state in STATES:
                if place.base not in state.bases:
                    continue
                name = f"define_{place.name}_{keyword.name}_over_{state.name}"
                (CASES / f"{name}.rb").write_text(source(place, keyword, state))
                if searches_object(place, state):
                    reopened = "origin: derived\nending: exit 0\n| Kit::Box\n| :earlier\n"
                    (EXPECTED / f"{name}.classic.out").write_text(reopened)


if __name__ == "__main__":
    main()
