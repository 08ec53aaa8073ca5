"""Write the kind_* cases: kinds of object crossed with the life of an id.

An implementation keeps an id beside the instance variables, in the object's header or in a side
table, and the place depends on the kind. Run from anywhere; the script replaces its earlier cases.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

CHAPTER: Final = Path(__file__).resolve().parent.parent
PREFIX: Final = "kind_"


@dataclass(frozen=True)
class Kind:
    name: str
    what: str
    make: str  # sees a number `n`, so that values can differ
    change: str = ""  # makes `object` outgrow or replace its storage; empty if it cannot change
    requires: str = ""


@dataclass(frozen=True)
class Case:
    name: str
    shows: str
    rules: str
    requires: str
    body: str


MANY_IVARS: Final = '90.times { |n| object.instance_variable_set("@field#{n}", n) }'
KINDS: Final = (
    Kind("object", "a plain object", "Object.new", MANY_IVARS),
    Kind("string", "a String", "n.to_s", 'object << "x" * 2000'),
    Kind("array", "an Array", "[n]", "object.replace(Array.new(200, 0))"),
    Kind("hash", "a Hash", "{ key: n }", "40.times { |n| object[n] = n }"),
    Kind("struct", "a Struct", "Struct.new(:slot).new(n)", MANY_IVARS, "Struct ivars_on_builtins"),
    Kind("class", "a class", "Class.new", "object.prepend(Module.new)"),
    Kind("module", "a module", "Module.new", "Object.const_set(:Named, object)"),
    Kind("proc", "a Proc", "proc { n }", MANY_IVARS, "ivars_on_builtins"),
    Kind("file", "a File", "File.open(__FILE__)", "object.reopen(__FILE__)", "IO#reopen"),
    Kind("big_integer", "a big Integer", "3**70 + n", requires="big_integer"),
    Kind("heap_float", "a Float on the heap", "1e300 * (n + 1)"),
    Kind("dynamic_symbol", "a Symbol made at run time", '"made_later_#{n}".to_sym'),
)


def cases(kind: Kind) -> Iterator[Case]:
    yield Case(
        "found",
        f"The id of {kind.what} leads back to it after collections.",
        "ids.id2ref ids.stable",
        "ObjectSpace._id2ref",
        """\
object = make(0)
id = object.object_id
2.times { GC.start }
p object.object_id == id, ObjectSpace._id2ref(id).equal?(object)
""",
    )
    yield Case(
        "freed",
        f"The id of {kind.what} neither keeps it alive nor finds it afterwards.",
        "ids.holds-nothing ids.id2ref-freed",
        "ObjectSpace._id2ref",
        """\
objects = Array.new(20) { |n| make(n) }
ids = objects.map { |object| object.object_id }
objects.clear
GC.start
gone = ids.count do |id|
  ObjectSpace._id2ref(id)
  false
rescue RangeError
  true
end
p gone > 10
""",
    )
    if not kind.change:
        return
    yield Case(
        "changed",
        f"The id of {kind.what} survives a change of its storage.",
        "ids.stable",
        "",
        f"object = make(0)\nid = object.object_id\n{kind.change}\np object.object_id == id\n",
    )
    yield Case(
        "copied",
        f"Copies of {kind.what} do not inherit its id.",
        "ids.distinct",
        "",
        """\
object = make(0)
id = object.object_id
copies = [object.dup, object.clone]
p [id, copies[0].object_id, copies[1].object_id].uniq.size, object.object_id == id
""",
    )


def render(kind: Kind, case: Case) -> str:
    features = " ".join(f"{case.requires} {kind.requires}".split())
    requires = f"# requires: {features}\n" if features else ""
    editions = "# editions: 3.1+\n" if case.name == "freed" else ""  # classic may reuse the ids
    return (
        f"# {case.shows}\n# rules: {case.rules}\n{requires}{editions}# generator: kinds.py\n"
        f"def make(n)\n  {kind.make}\nend\n{case.body}"
    )


def main() -> None:
    for stale in CHAPTER.glob(f"{PREFIX}*.rb"):
        stale.unlink()
    for kind in KINDS:
        for case in cases(kind):
            path = CHAPTER / f"{PREFIX}{kind.name}_{case.name}.rb"
            path.write_text(render(kind, case), encoding="utf-8")


if __name__ == "__main__":
    main()
