"""Write the kind_* cases: kinds of object crossed with the weak places that can hold them.

The kinds are those that the interpreter also lists in a table of its own (subclasses, Symbols,
threads), frees late or by special code, or cannot attach a finalizer to. Run from anywhere; the
script replaces its earlier cases.
"""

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
    requires: str = ""
    weak_key: bool = True  # whether a WeakKeyMap accepts it


@dataclass(frozen=True)
class Place:
    name: str
    what: str
    map_class: str
    rules: str
    store: str
    check: str  # that the entry of `kept` is there
    size: str
    editions: str = ""


KINDS: Final = (
    Kind("object", "plain objects", "Object.new"),
    Kind("frozen_string", "frozen Strings", '"text #{n}".freeze'),
    Kind("class", "classes", "Class.new"),
    Kind("proc", "Procs", "proc { n }"),
    Kind("thread", "finished Threads", "Thread.new {}.join", "Thread"),
    Kind("fiber", "suspended Fibers", "Fiber.new { Fiber.yield }.tap(&:resume)", "Fiber"),
    Kind("file", "open Files", "File.open(__FILE__)", "File"),
    Kind("dynamic_symbol", "Symbols made at run time", '"made_later_#{n}".to_sym', weak_key=False),
    Kind("big_integer", "big Integers", "3**70 + n", "big_integer", weak_key=False),
    Kind("heap_float", "Floats on the heap", "1e300 * (n + 1)", weak_key=False),
)
MAP: Final = "ObjectSpace::WeakMap"
KEY_MAP: Final = "ObjectSpace::WeakKeyMap"
MAP_RULES: Final = "weak.map-drops-dead-entries weak.map-keeps-live-entries"
PLACES: Final = (
    Place("key", "WeakMap keys", MAP, MAP_RULES, "map[object] = n", "map[kept]", "map.keys.size"),
    Place(
        "value",
        "WeakMap values",
        MAP,
        MAP_RULES,
        "map[n] = object",
        "map[0].equal?(kept)",
        "map.values.size",
    ),
    Place(
        "weak_key",
        "WeakKeyMap keys",
        KEY_MAP,
        "weak.key-map-drops-dead-entries weak.key-map-strong-values weak.key-map-inspect",
        "map[object] = n",
        "map[kept]",
        'map.inspect.split("size=").last.to_i',
        "3.3+",
    ),
)


def render(kind: Kind, place: Place) -> str:
    features = " ".join([place.map_class, *kind.requires.split()])
    editions = f"# editions: {place.editions}\n" if place.editions else ""
    return f"""\
# As {place.what}, dead {kind.what} lose their entries and a live one does not.
# rules: {place.rules}
# requires: {features}
{editions}# generator: kinds.py
def make(n)
  {kind.make}
end
map = {place.map_class}.new
objects = Array.new(20) {{ |n| make(n) }}
objects.each_with_index {{ |object, n| {place.store} }}
kept = objects[0]
objects.clear
2.times {{ GC.start }}
p {place.size} < 10, {place.check}
"""


def main() -> None:
    for stale in CHAPTER.glob(f"{PREFIX}*.rb"):
        stale.unlink()
    for kind in KINDS:
        for place in PLACES:
            if kind.weak_key or place.map_class != KEY_MAP:
                path = CHAPTER / f"{PREFIX}{kind.name}_{place.name}.rb"
                path.write_text(render(kind, place), encoding="utf-8")


if __name__ == "__main__":
    main()
