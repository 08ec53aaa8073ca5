"""Placing boxes and arrows with Graphviz, which is told only their sizes and never their text."""

import json
import shutil
import subprocess
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from rubric.errors import RubricError
from rubric.heap.steps import Step

# In pixels, for the type sizes of page.css.
_CHARACTER: Final = 7.3
_LINE: Final = 15
_PADDING: Final = 10
_POINTS_PER_INCH: Final = 72

_SCENE_BOXES: Final = 20
_SECONDS: Final = 60
_SETTINGS: Final = (
    "rankdir=LR; nodesep=0.22; ranksep=0.4; nslimit=4; mclimit=0.5; "
    'node [shape=box fixedsize=true label=""]; edge [dir=none];'
)


@dataclass(slots=True)
class _Scene:
    """Steps in a row that share a layout, so that nothing moves between them."""

    sizes: dict[str, tuple[float, float]] = field(default_factory=dict)
    roots: set[str] = field(default_factory=set)
    name_widths: dict[tuple[str, str], float] = field(default_factory=dict)

    def has_room_for(self, step: Step) -> bool:
        return len(self.sizes.keys() | step.boxes) <= max(_SCENE_BOXES, len(self.sizes))

    def add(self, step: Step) -> None:
        for key, box in step.boxes.items():
            lines = [text for text in (box.title, box.detail, box.standing) if text]
            width, height = self.sizes.get(key, (0, 0))
            self.sizes[key] = (
                max(width, max(map(_width, lines)) + 2 * _PADDING),
                max(height, len(lines) * _LINE + _PADDING),
            )
            if "root" in box.styles:
                self.roots.add(key)
        for arrow in step.arrows:
            ends = arrow.source, arrow.target
            self.name_widths[ends] = max(self.name_widths.get(ends, 0), _width(arrow.name))

    def as_dot(self) -> str:
        index = {key: position for position, key in enumerate(self.sizes)}
        lines = [
            f"{index[key]} [width={w / _POINTS_PER_INCH:.3f} height={h / _POINTS_PER_INCH:.3f}];"
            for key, (w, h) in self.sizes.items()
        ]
        lines += ["{rank=min;", *(f"{i};" for key, i in index.items() if key in self.roots), "}"]
        for (source, target), width in self.name_widths.items():
            cell = f'<td fixedsize="true" width="{width + 2:.0f}" height="{_LINE}"></td>'
            label = f'[label=<<table border="0" cellspacing="0"><tr>{cell}</tr></table>>]'
            lines.append(f"{index[source]} -> {index[target]} {label if width else ''};")
        return "\n".join(["digraph {", _SETTINGS, *lines, "}\n"])


@dataclass(frozen=True, slots=True)
class Route:
    """`curve` is an SVG path. The arrow's name is centred on `middle`, if it ever has one."""

    curve: str
    middle: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class Layout:
    """A place is the centre of a box, and its width and height. Routes go by source, then target."""

    width: float
    height: float
    places: dict[str, tuple[float, float, float, float]]
    routes: dict[str, dict[str, Route]]


def _width(text: str) -> float:
    return _CHARACTER * sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def find_dot() -> str:
    if dot := shutil.which("dot"):
        return dot
    raise RubricError(
        "'rubric heap' needs Graphviz's 'dot' command; on Debian: sudo apt-get install graphviz"
    )


def _run_dot(dot: str, graphs: str) -> Iterator[Any]:
    try:
        done = subprocess.run(
            [dot, "-Tjson0"], input=graphs, capture_output=True, text=True, timeout=_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise RubricError(f"Graphviz could not lay the objects out within {_SECONDS} s") from None
    if done.returncode != 0:
        raise RubricError(f"Graphviz failed: {done.stderr.strip()}")
    rest = done.stdout
    while rest := rest.lstrip():
        graph, end = json.JSONDecoder().raw_decode(rest)
        rest = rest[end:]
        yield graph


def _read_layout(scene: _Scene, graph: Any) -> Layout:
    width, height = map(float, graph["bb"].split(",")[2:])

    def point(text: str) -> tuple[float, float]:
        x, y = map(float, text.split(","))
        return round(x, 1), round(height - y, 1)  # Graphviz's y grows upward.

    keys = [*scene.sizes]
    layout = Layout(width, height, {}, {})
    key_of = {}
    for node in graph.get("objects", []):
        if "pos" in node:
            key = key_of[node["_gvid"]] = keys[int(node["name"])]
            layout.places[key] = (*point(node["pos"]), *scene.sizes[key])
    for edge in graph.get("edges", []):
        first, *others = ("{},{}".format(*point(text)) for text in edge["pos"].split())
        route = Route(f"M{first} C{' '.join(others)}", point(edge["lp"]) if "lp" in edge else None)
        layout.routes.setdefault(key_of[edge["tail"]], {})[key_of[edge["head"]]] = route
    return layout


def lay_out(dot: str, steps: Sequence[Step]) -> tuple[list[Layout], list[int]]:
    """The layouts, and for each step the position of its own among them."""
    scenes: list[_Scene] = []
    positions = []
    for step in steps:
        if not scenes or (step.moment != "after" and not scenes[-1].has_room_for(step)):
            scenes.append(_Scene())
        scenes[-1].add(step)
        positions.append(len(scenes) - 1)
    graphs = _run_dot(dot, "".join(scene.as_dot() for scene in scenes))
    return [_read_layout(*pair) for pair in zip(scenes, graphs, strict=True)], positions
