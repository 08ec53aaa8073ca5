"""Write the kind_* cases: kinds of object crossed with what happens to their finalizers.

Each kind here is freed, or copied, by its own code in an implementation. Run from anywhere; the
script replaces the cases and the derived `classic` results that it wrote before.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

CHAPTER: Final = Path(__file__).resolve().parent.parent
EXPECTED: Final = CHAPTER.parent.parent / "expected" / CHAPTER.name
PREFIX: Final = "kind_"


@dataclass(frozen=True)
class Kind:
    name: str
    what: str
    make: str
    requires: str = ""
    copies: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    name: str
    shows: str
    rules: str
    body: str
    classic: str = ""  # stdout in the classic edition, where it differs


BOTH: Final = ("dup", "clone")
KINDS: Final = (
    Kind("basic_object", "a BasicObject", "BasicObject.new"),
    Kind("string", "a String", '"a" * 2', copies=BOTH),
    Kind("array", "an Array", "[1, 2]", copies=BOTH),
    Kind("hash", "a Hash", "{ key: 1 }", copies=BOTH),
    Kind("struct", "a Struct", "Struct.new(:slot).new", "Struct", ("dup",)),
    Kind("class", "a class", "Class.new", copies=BOTH),
    Kind("module", "a module", "Module.new", copies=("dup",)),
    Kind("singleton_class", "a singleton class", "Object.new.singleton_class"),
    Kind("extended", "an extended object", "Object.new.extend(Comparable)", copies=("clone",)),
    Kind("exception", "an exception", "RuntimeError.new", copies=("dup",)),
    Kind("proc", "a Proc", "proc {}", copies=BOTH),
    Kind("method", "a Method", "1.method(:+)", "Kernel#method", ("clone",)),
    Kind("binding", "a Binding", "binding", "Kernel#binding", ("dup",)),
    Kind("fiber", "a suspended Fiber", "Fiber.new { Fiber.yield }.tap(&:resume)", "Fiber"),
    Kind("thread", "a finished Thread", "Thread.new {}.join", "Thread"),
    Kind("file", "an open File", "File.open(__FILE__)", "File", ("dup",)),
    Kind("weak_map", "a WeakMap", "ObjectSpace::WeakMap.new", "ObjectSpace::WeakMap"),
)
# For these, classic gives the result of 3.2 and needs no file of its own.
NOT_COPIED_IN_3_2: Final = ("proc", "method", "binding")
ALWAYS_FROZEN: Final = (
    Kind("big_integer", "a big Integer", "3**70", "big_integer"),
    Kind("heap_float", "a Float on the heap", "1e150 * 1e150"),
    Kind("dynamic_symbol", "a Symbol made at run time", '("made" + "_later").to_sym'),
    Kind("range", "a Range", "Range.new(1, 2)"),
)


def collected(kind: Kind) -> Case:
    return Case(
        "collected",
        f"The finalizer of {kind.what} runs once after a collection, with its id.",
        "finalizer.start-runs-pending finalizer.argument finalizer.runs-once",
        """\
finalized = []
finalizer = proc { |id| finalized << id }
objects = Array.new(20) { make }
ids = objects.map { |object| object.__id__ }
objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
objects.clear
2.times { GC.start }
p finalized.size > 10, finalized - ids, finalized.uniq == finalized
""",
    )


def at_exit(kind: Kind) -> Case:
    return Case(
        "kept",
        f"The finalizer of {kind.what} that stays reachable waits for exit.",
        "finalizer.not-while-reachable finalizer.at-exit",
        """\
$object = make
ObjectSpace.define_finalizer($object, proc { |id| p id == $object.__id__ })
GC.start
puts "end"
""",
    )


def copied(kind: Kind, method: str) -> Case:
    return Case(
        method,
        f"Whether the {method} of {kind.what} gets its finalizer.",
        "finalizer.copies",
        f"""\
$original = make
ObjectSpace.define_finalizer($original, proc {{ |id| p id == $copy.__id__ }})
$copy = $original.{method}
ObjectSpace.undefine_finalizer($original)
puts "end"
""",
        classic="" if kind.name in NOT_COPIED_IN_3_2 else "end",
    )


def refused(kind: Kind) -> Case:
    return Case(
        "frozen",
        f"Being always frozen, {kind.what} takes no finalizer.",
        "finalizer.frozen",
        """\
$object = make
begin
  ObjectSpace.define_finalizer($object, proc { puts "finalizer" })
rescue => error
  p error.class
end
""",
        classic="finalizer",
    )


def product() -> Iterator[tuple[Kind, Case]]:
    for kind in KINDS:
        yield kind, collected(kind)
        yield kind, at_exit(kind)
        for method in kind.copies:
            yield kind, copied(kind, method)
    for kind in ALWAYS_FROZEN:
        yield kind, refused(kind)


def render(kind: Kind, case: Case) -> str:
    features = " ".join(["ObjectSpace.define_finalizer", *kind.requires.split()])
    return (
        f"# {case.shows}\n# rules: {case.rules}\n# requires: {features}\n# generator: kinds.py\n"
        f"def make\n  {kind.make}\nend\n{case.body}"
    )


def main() -> None:
    for stale in (*CHAPTER.glob(f"{PREFIX}*.rb"), *EXPECTED.glob(f"{PREFIX}*.classic.out")):
        stale.unlink()
    for kind, case in product():
        name = f"{PREFIX}{kind.name}_{case.name}"
        (CHAPTER / f"{name}.rb").write_text(render(kind, case), encoding="utf-8")
        if case.classic:
            result = f"origin: derived\nending: exit 0\n| {case.classic}\n"
            (EXPECTED / f"{name}.classic.out").write_text(result, encoding="utf-8")


if __name__ == "__main__":
    main()
