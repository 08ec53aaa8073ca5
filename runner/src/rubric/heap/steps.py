"""What each snapshot means: its boxes and arrows, what changed, and why each object is there."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final

from rubric.heap.snapshots import Finalizer, HeapObject, Root, Snapshot
from rubric.wording import plural

_CAUSES: Final = {
    "request": "The program asked for it.",
    "allocation": "Allocation brought it on.",
    "stress": "GC.stress brought it on.",
    "statement": "A statement has ended.",
}
_NAMES_ON_AN_ARROW: Final = 3


@dataclass(frozen=True, slots=True)
class Box:
    """An object or a root. `path` holds the keys of the boxes that lead to it, and its own."""

    key: str
    title: str
    detail: str
    styles: tuple[str, ...]
    standing: str = ""
    line: int = 0
    reason: str = ""
    path: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Arrow:
    source: str
    target: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    """`lists` gives the keys of the boxes under each heading beside the picture."""

    moment: str
    label: str
    title: str
    summary: str
    line: int
    boxes: dict[str, Box]
    arrows: tuple[Arrow, ...]
    lists: dict[str, list[str]]


def _root_box(root: Root) -> Box:
    title, detail = {
        "local": (root.name, f"in {root.place}"),
        "captured": (root.name, "in a block that the VM holds"),
        "global": (root.name, "global"),
        "constant": (root.name, "constant" if root.place == "Object" else f"in {root.place}"),
        "field": (root.name, f"of {root.place}"),
    }.get(root.kind, ("the VM", f"{root.place} {root.name}".strip() if root.place else ""))
    return Box(f"root {title} {detail}", title, detail, ("root",))


def _finalizer_box(finalizer: Finalizer, owners: Mapping[int, HeapObject]) -> Box:
    owner = owners.get(finalizer.id)
    title = "pending finalizer" if finalizer.pending else "finalizer"
    styles = ("root", "pending") if finalizer.pending else ("root",)
    return Box(f"finalizer {finalizer.id}", title, f"of {owner.title}" if owner else "", styles)


def _roots(snapshot: Snapshot, owners: Mapping[int, HeapObject]) -> list[tuple[Box, int]]:
    """Each with its target. The VM itself is named only where nothing better can be."""
    named = [(_root_box(root), root.target) for root in snapshot.roots if root.kind != "vm"]
    named += [(_finalizer_box(each, owners), each.callable) for each in snapshot.finalizers]
    explained = {target for _, target in named}
    return named + [(_root_box(r), r.target) for r in snapshot.roots if r.target not in explained]


def _references(snapshot: Snapshot) -> list[Arrow]:
    """One arrow for all the references from one object to another."""
    names: dict[tuple[int, int], list[str]] = {}
    for reference in snapshot.references:
        known = names.setdefault((reference.source, reference.target), [])
        if reference.name and reference.name not in known:
            known.append(reference.name)
    return [Arrow(str(source), str(target), _joined(n)) for (source, target), n in names.items()]


def _joined(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_ON_AN_ARROW
    return " ".join(names[:_NAMES_ON_AN_ARROW]) + (f" +{more}" if more > 0 else "")


def _paths(starts: Iterable[str], arrows: Sequence[Arrow]) -> dict[str, tuple[str, ...]]:
    """A shortest path to each box that can be reached."""
    paths: dict[str, tuple[str, ...]] = {start: (start,) for start in starts}
    waiting = deque(paths)
    while waiting:
        source = waiting.popleft()
        for arrow in arrows:
            if arrow.source == source and arrow.target not in paths:
                paths[arrow.target] = (*paths[source], arrow.target)
                waiting.append(arrow.target)
    return paths


def _standing(each: HeapObject, collector: str) -> str:
    if collector == "refcount":
        return f"count {each.count}, gen {each.age}"
    if collector != "generational":
        return ""
    if each.old:
        return "old, remembered" if each.remembered else "old"
    return f"young, age {each.age}"


def _counted(count: int, noun: str) -> str:
    return plural(count, noun, "" if count else "no")


def _picture(snapshot: Snapshot, collector: str, owners: Mapping[int, HeapObject]) -> Step:
    """The step as far as the snapshot alone tells it."""
    roots = _roots(snapshot, owners)
    boxes = {box.key: box for box, _ in roots}
    arrows = [*dict.fromkeys(Arrow(box.key, str(target)) for box, target in roots if target)]
    arrows += _references(snapshot)
    paths = _paths(boxes, arrows)
    from_old = _paths((str(n) for n, each in snapshot.objects.items() if each.old), arrows)
    for number, each in snapshot.objects.items():
        key = str(number)
        styles = ["old" if each.old else "young", *["remembered"] * each.remembered]
        if key in paths:
            reason = "It is alive because a root leads to it:"
        elif each.old:
            reason = "No root leads to it, but it is old, so only a major collection frees it."
        elif key in from_old:
            reason = "No root leads to it, but a minor collection keeps what old objects reach:"
        elif each.count:
            reason = "No root leads to it, but garbage does. A cycle waits for the detector."
        else:
            reason = "No root leads to it, so it is garbage."
        if key not in paths:
            styles.append("garbage")
        path = paths.get(key, () if each.old else from_old.get(key, ()))
        standing = _standing(each, collector)
        boxes[key] = Box(
            key, each.title, each.contents, tuple(styles), standing, each.line, reason, path
        )
    lists = {"Unreachable": _styled(boxes, "garbage")}
    if collector == "generational":
        lists["Remembered set"] = _styled(boxes, "remembered")
    lists["Pending finalizers"] = _styled(boxes, "pending")
    summary = f"Roots lead to {_counted(len(paths.keys() - _styled(boxes, 'root')), 'object')}"
    summary += f" of {len(snapshot.objects)}." if lists["Unreachable"] else "."
    return Step(snapshot.moment, "", "", summary, snapshot.line, boxes, tuple(arrows), lists)


def _styled(boxes: Mapping[str, Box], style: str) -> list[str]:
    return [key for key, box in boxes.items() if style in box.styles]


def _with_changes(after: Step, before: Step) -> Step:
    """Keep what was freed in the picture, and say what the collection did."""
    freed = {
        key: replace(box, styles=("freed",), standing="freed", reason="It was freed.", path=())
        for key, box in before.boxes.items()
        if key not in after.boxes and "root" not in box.styles
    }
    promoted = set(_styled(after.boxes, "old")) - set(_styled(before.boxes, "old"))
    sentences = [f"It freed {len(freed) or 'none'} of the objects shown"]
    sentences[0] += f" and made {len(promoted)} old." if promoted else "."
    if left := after.lists["Unreachable"]:
        sentences.append(f"It left {_counted(len(left), 'unreachable object')}.")
    if pending := after.lists["Pending finalizers"]:
        sentences.append(f"Finalizers are pending for {_counted(len(pending), 'object')}.")
    return replace(
        after,
        summary=" ".join(sentences),
        boxes=after.boxes | freed,
        arrows=(*after.arrows, *(arrow for arrow in before.arrows if arrow.source in freed)),
        lists={**after.lists, "Freed": [*freed]},
    )


def steps(snapshots: Sequence[Snapshot], collector: str) -> list[Step]:
    owners = {f.id: s.objects[f.owner] for s in snapshots for f in s.finalizers if f.owner}
    found: list[Step] = []
    count = 0
    for snapshot in snapshots:
        step = _picture(snapshot, collector, owners)
        if snapshot.moment == "end":
            step = replace(step, label="end", title="At the end of the main file")
        elif snapshot.moment == "after":
            count += 1
            before = found.pop()
            label = f"{count}: {snapshot.collection}"
            name = f"collection {count} ({snapshot.collection})"
            summary = f"{_CAUSES[snapshot.cause]} {before.summary}"
            found.append(replace(before, label=label, title=f"Before {name}", summary=summary))
            step = replace(_with_changes(step, before), label=label, title=f"After {name}")
        found.append(step)
    return found
