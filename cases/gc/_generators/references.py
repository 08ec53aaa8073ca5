"""Write the ref_* cases: kinds of reference crossed with generations.

Each built-in holder has its own code to mark what it refers to, and each way of storing into it
needs its own write barrier. Run from anywhere; the script replaces the cases that it wrote before.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Final

CHAPTER: Final = Path(__file__).resolve().parent.parent
PREFIX: Final = "ref_"
MINOR: Final = "GC.start(full_mark: false)"
AGE: Final = "4.times { GC.start }"
ALIVE: Final = "ObjectSpace.each_object(Item) {}"


@dataclass(frozen=True)
class Reference:
    """Ruby for one kind of reference. It sees `holder`, and `store` and `make` see `item`."""

    name: str
    what: str
    make: str
    load: str
    store: str = ""  # empty if the holder is born with its referent
    drop: str = ""
    setup: str = ""
    requires: str = ""
    editions: str = ""


BOX: Final = """\
class Box
  attr_accessor :slot

  def put(item)
    @slot = item
  end
end
"""
IVAR_STORE: Final = "holder.instance_variable_set(:@slot, item)"
IVAR_LOAD: Final = "holder.instance_variable_get(:@slot)"
IVAR_DROP: Final = "holder.send(:remove_instance_variable, :@slot)"


def ivar_of(name: str, what: str, make: str, drop: str) -> Reference:
    """Implementations keep instance variables in a different place for each of these holders."""
    return Reference(
        f"{name}_ivar", f"an instance variable of {what}", make, IVAR_LOAD, IVAR_STORE, drop
    )


# One for each place where a holder keeps references. These meet every generation.
PLACES: Final = (
    Reference("array", "an Array element", "[]", "holder[0]", "holder << item", "holder.pop"),
    Reference(
        "long_array",
        "an element of a long Array",
        "Array.new(200)",
        "holder[150]",
        "holder[150] = item",
        "holder[150] = nil",
    ),
    Reference(
        "hash_value",
        "a Hash value",
        "{}",
        "holder[:slot]",
        "holder[:slot] = item",
        "holder.delete(:slot)",
    ),
    Reference(
        "hash_key", "a Hash key", "{}", "holder.keys[0]", "holder[item] = true", "holder.shift"
    ),
    Reference(
        "large_hash",
        "a value in a large Hash",
        "(1..20).to_h { |n| [n, n] }",
        "holder[7]",
        "holder[7] = item",
        "holder[7] = nil",
    ),
    Reference(
        "identity_hash",
        "a key in an identity Hash",
        "{}.compare_by_identity",
        "holder.keys[0]",
        "holder[item] = true",
        "holder.clear",
        requires="Hash#compare_by_identity",
    ),
    Reference(
        "hash_default",
        "the default of a Hash",
        "{}",
        "holder[:missing]",
        "holder.default = item",
        "holder.default = nil",
    ),
    Reference(
        "ivar",
        "an instance variable",
        "Box.new",
        "holder.slot",
        "holder.put(item)",
        "holder.put(nil)",
        BOX,
    ),
    Reference(
        "overflow_ivar",
        "the last of many instance variables",
        "Wide.new",
        IVAR_LOAD,
        IVAR_STORE,
        IVAR_DROP,
        "class Wide\n  def initialize\n"
        '    90.times { |n| instance_variable_set("@filler#{n}", n) }\n  end\nend\n',
    ),
    ivar_of("hash", "a Hash", "{}", "holder.instance_variable_set(:@slot, nil)"),
    ivar_of("class", "a class", "Class.new", IVAR_DROP),
    Reference(
        "class_variable",
        "a class variable",
        "Class.new",
        "holder.class_variable_get(:@@slot)",
        "holder.class_variable_set(:@@slot, item)",
        "holder.remove_class_variable(:@@slot)",
    ),
    Reference(
        "constant",
        "a constant",
        "Module.new",
        "holder.const_get(:SLOT)",
        "holder.const_set(:SLOT, item)",
        "holder.send(:remove_const, :SLOT)",
    ),
    Reference(
        "struct",
        "a Struct member",
        "Cell.new",
        "holder.slot",
        "holder.slot = item",
        "holder.slot = nil",
        "Cell = Struct.new(:slot)\n",
        "Struct",
    ),
    Reference(
        "closure",
        "a captured local",
        "cell",
        "holder.call(:get)",
        "holder.call(:set, item)",
        "holder.call(:set, nil)",
        "def cell\n  slot = nil\n"
        "  proc { |verb, value| verb == :set ? slot = value : slot }\nend\n",
    ),
    Reference(
        "binding",
        "a local added to a Binding",
        "scope",
        "holder.local_variable_get(:slot)",
        "holder.local_variable_set(:slot, item)",
        "holder.local_variable_set(:slot, nil)",
        "def scope\n  binding\nend\n",
        "Kernel#binding",
    ),
    Reference(
        "method_body",
        "the closure of a defined method",
        "Class.new",
        "holder.new.slot",
        "holder.send(:define_method, :slot) { item }",
        "holder.send(:remove_method, :slot)",
    ),
    Reference(
        "fiber_stack",
        "a local of a suspended fiber",
        "keeper",
        "holder.resume(:get)",
        "holder.resume(item)",
        "holder.resume(nil)",
        "def keeper\n  Fiber.new do\n    slot = nil\n    while true\n"
        "      given = Fiber.yield(slot)\n      slot = given unless given == :get\n"
        "    end\n  end.tap(&:resume)\nend\n",
        "Fiber",
    ),
    Reference(
        "fiber_local",
        "a fiber-local variable",
        "Thread.new {}.join",
        "holder[:slot]",
        "holder[:slot] = item",
        "holder[:slot] = nil",
        requires="Thread",
    ),
    Reference(
        "thread_variable",
        "a thread variable",
        "Thread.new {}.join",
        "holder.thread_variable_get(:slot)",
        "holder.thread_variable_set(:slot, item)",
        "holder.thread_variable_set(:slot, nil)",
        requires="Thread",
    ),
    Reference(
        "queue",
        "a Queue entry",
        "Queue.new",
        "holder.pop",
        "holder << item",
        "holder.clear",
        requires="Queue",
    ),
    Reference(
        "weak_key_map_value",
        "a WeakKeyMap value",
        "ObjectSpace::WeakKeyMap.new",
        "holder[KEY]",
        "holder[KEY] = item",
        "holder.delete(KEY)",
        "KEY = Object.new\n",
        "ObjectSpace::WeakKeyMap",
        "3.3+",
    ),
)


def array_store(name: str, make: str, store: str) -> Reference:
    load = "holder.find { |element| element.is_a?(Item) }"
    return Reference(f"array_{name}", f"an Array, through {name},", make, load, store)


def hash_store(name: str, make: str, store: str) -> Reference:
    return Reference(f"hash_{name}", f"a Hash, through {name},", make, "holder[:slot]", store)


# Further routines that write to those places. Only the barrier is new in them.
STORES: Final = (
    array_store("unshift", "[0, 0]", "holder.unshift(item)"),
    array_store("insert", "[0, 0]", "holder.insert(1, item)"),
    array_store("push", "[]", "holder.push(0, item, 0)"),
    array_store("concat", "[0]", "holder.concat([item])"),
    array_store("fill", "[0, 0]", "holder.fill(item)"),
    array_store("replace", "[0]", "holder.replace([item])"),
    array_store("sharing", "[0]", "holder.replace(Array.new(100) { item })"),
    array_store("splice", "[0, 0, 0]", "holder[1, 1] = [item, 0]"),
    array_store("growth", "[]", "holder[50] = item"),
    array_store("map", "[0]", "holder.map! { item }"),
    array_store("initialize", "[]", "holder.send(:initialize, 2, item)"),
    hash_store("update", "{}", "holder.update(slot: item)"),
    hash_store("conflict", "{ slot: 0 }", "holder.update(slot: 1) { item }"),
    hash_store("replace", "{}", "holder.replace(slot: item)"),
    hash_store("transform_values", "{ slot: 0 }", "holder.transform_values! { item }"),
    hash_store("default_proc", "{}", "holder.default_proc = proc { item }"),
    hash_store("growth", "(1..8).to_h { |n| [n, n] }", "holder[:slot] = item"),
    Reference(
        "attr_writer", "an attribute", "Box.new", "holder.slot", "holder.slot = item", setup=BOX
    ),
    Reference(
        "existing_ivar",
        "an instance variable that was already set",
        "Box.new.tap { |box| box.put(0) }",
        "holder.slot",
        "holder.put(item)",
        setup=BOX,
    ),
    Reference(
        "reflected_ivar",
        "an instance variable set by name",
        "Object.new",
        IVAR_LOAD,
        IVAR_STORE,
    ),
    Reference(
        "exception_ivar",
        "an instance variable of an exception",
        "RuntimeError.new",
        IVAR_LOAD,
        IVAR_STORE,
    ),
    Reference(
        "struct_index",
        "a large Struct, by index,",
        "Row.new",
        "holder.h",
        "holder[7] = item",
        setup="Row = Struct.new(:a, :b, :c, :d, :e, :f, :g, :h)\n",
        requires="Struct",
    ),
    Reference(
        "singleton_method",
        "the closure of a singleton method",
        "Object.new",
        "holder.slot",
        "holder.define_singleton_method(:slot) { item }",
    ),
    Reference(
        "binding_eval",
        "a captured local, through eval,",
        "scope",
        'holder.eval("slot")',
        'holder.eval("proc { |value| slot = value }").call(item)',
        setup="def scope\n  slot = nil\n  binding\nend\n",
        requires="Kernel#binding",
    ),
)

# Holders that are born with their referent, so are never older than it.
BORN_WITH: Final = (
    Reference(
        "range",
        "the start of a Range",
        "(item..item)",
        "holder.begin",
        setup="class Item\n  def <=>(_)\n    0\n  end\nend\n",
    ),
    Reference(
        "method_receiver",
        "the receiver of a Method",
        "item.method(:itself)",
        "holder.call",
        requires="Kernel#method",
    ),
    Reference(
        "proc_self",
        "the self of a Proc",
        "item.closure",
        "holder.call",
        setup="class Item\n  def closure\n    proc { self }\n  end\nend\n",
    ),
    Reference(
        "method_proc",
        "the receiver behind Method#to_proc",
        "item.method(:itself).to_proc",
        "holder.call",
        requires="Kernel#method",
    ),
    Reference(
        "curried_argument",
        "an argument of a curried Proc",
        "FIRST.curry[item]",
        "holder[0]",
        setup="FIRST = ->(first, _) { first }\n",
    ),
    Reference(
        "enumerator_receiver", "the receiver of an Enumerator", "[item].each", "holder.first"
    ),
    Reference(
        "enumerator_argument",
        "an argument of an Enumerator",
        "[0].to_enum(:each_with_object, item)",
        "holder.first[1]",
    ),
    Reference(
        "error_receiver",
        "the receiver of a NameError",
        'NameError.new("message", receiver: item)',
        "holder.receiver",
        requires="NameError#receiver",
    ),
    Reference(
        "error_cause",
        "the cause of an exception",
        "caused_by(item)",
        "holder.cause.item",
        setup="class Carrier < StandardError\n  attr_accessor :item\nend\n"
        "def caused_by(item)\n  cause = Carrier.new\n  cause.item = item\n"
        '  raise "effect", cause: cause\nrescue => error\n  error\nend\n',
        requires="Exception#cause",
    ),
    Reference(
        "thread_value",
        "the value of a finished Thread",
        "Thread.new { item }.join",
        "holder.value",
        requires="Thread",
    ),
    Reference(
        "unstarted_fiber",
        "the block of a Fiber that has not started",
        "Fiber.new { item }",
        "holder.resume",
        requires="Fiber",
    ),
    Reference(
        "data",
        "a Data member",
        "Cell.new(item)",
        "holder.slot",
        setup="Cell = Data.define(:slot)\n",
        requires="Data.define",
        editions="3.2+",
    ),
)


@dataclass(frozen=True)
class Scenario:
    """What happens to 20 holders. `shows` and `steps` are templates over a Reference."""

    name: str
    shows: str
    rules: str
    steps: tuple[str, ...]
    timing: bool = False


MAKE: Final = "holders = Array.new(20) { <make> }"
STORE: Final = "holders.each { |holder| store(holder, Item.new) }"
DROP: Final = "holders.each { |holder| <drop> }"
BUILD: Final = "holders = Array.new(20) { hold(Item.new) }"
KEPT: Final = (f"p {ALIVE}", "p holders.all? { |holder| <load>.is_a?(Item) }")
FREED: Final = f"p {ALIVE} < 10"

KEPT_MAJOR: Final = Scenario(
    "kept_major",
    "A major collection keeps <what>.",
    "gc.references",
    (MAKE, STORE, "GC.start", *KEPT),
)
KEPT_MINOR: Final = Scenario(
    "old_holder_minor",
    "A young object stored in <what> survives minor collections when the holder is old.",
    "gc.write-barrier",
    (MAKE, AGE, STORE, f"2.times {{ {MINOR} }}", *KEPT),
)
DROPPED_MAJOR: Final = Scenario(
    "dropped_major",
    "A major collection frees what used to be <what>.",
    "gc.start-frees-garbage",
    (MAKE, STORE, DROP, "GC.start", FREED),
)
DROPPED_YOUNG: Final = Scenario(
    "dropped_young_minor",
    "A minor collection frees a young object that was briefly <what> in an old holder.",
    "gc.minor-and-major",
    (MAKE, AGE, STORE, DROP, MINOR, FREED),
    timing=True,
)
DROPPED_OLD: Final = Scenario(
    "dropped_old",
    "An object that grew old as <what> is freed by a major collection only.",
    "gc.minor-and-major gc.promotion",
    (MAKE, STORE, AGE, DROP, MINOR, f"p {ALIVE}", "GC.start", FREED),
    timing=True,
)
BORN_KEPT: Final = Scenario(
    "kept_major", "A major collection keeps <what>.", "gc.references", (BUILD, "GC.start", *KEPT)
)
BORN_AGED: Final = Scenario(
    "kept_while_ageing",
    "Minor collections keep <what> while the holder grows old.",
    "gc.references gc.write-barrier",
    (BUILD, f"5.times {{ {MINOR} }}", *KEPT),
)
BORN_DROPPED: Final = Scenario(
    "holder_dropped",
    "A major collection frees <what> along with its holder.",
    "gc.start-frees-garbage",
    (BUILD, "holders.clear", "GC.start", FREED),
)

PRODUCT: Final = (
    (PLACES, (KEPT_MAJOR, KEPT_MINOR, DROPPED_MAJOR, DROPPED_YOUNG, DROPPED_OLD)),
    (STORES, (KEPT_MINOR,)),
    (BORN_WITH, (BORN_KEPT, BORN_AGED, BORN_DROPPED)),
)


def render(reference: Reference, scenario: Scenario) -> str:
    body = "\n".join(scenario.steps)
    for field in ("make", "load", "drop"):
        body = body.replace(f"<{field}>", getattr(reference, field))
    if reference.store:
        helper = f"def store(holder, item)\n  {reference.store}\nend\n"
    else:
        helper = f"def hold(item)\n  {reference.make}\nend\n"
    features = ["ObjectSpace.each_object", *reference.requires.split()]
    if MINOR in body:
        features.append("gc_start_options")
    header = [
        scenario.shows.replace("<what>", reference.what),
        f"rules: {scenario.rules}",
        f"requires: {' '.join(features)}",
        *([f"editions: {reference.editions}"] if reference.editions else []),
        *(["timing: gc"] if scenario.timing else []),
        "generator: references.py",
    ]
    comments = "".join(f"# {line}\n" for line in header)
    item = "" if reference.setup.startswith("class Item") else "class Item; end\n"
    return f"{comments}{item}{reference.setup}{helper}{body}\n"


def main() -> None:
    for stale in CHAPTER.glob(f"{PREFIX}*.rb"):
        stale.unlink()
    for references, scenarios in PRODUCT:
        for reference in references:
            for scenario in scenarios:
                path = CHAPTER / f"{PREFIX}{reference.name}_{scenario.name}.rb"
                path.write_text(render(reference, scenario), encoding="utf-8")


if __name__ == "__main__":
    main()
