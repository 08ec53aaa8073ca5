"""Filling the template. The page is one file, and loads nothing."""

from dataclasses import asdict
from pathlib import Path
from typing import Final

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rubric.escaping import printable, readable
from rubric.heap.layout import lay_out
from rubric.heap.snapshots import Recording
from rubric.heap.steps import steps
from rubric.outcome import Exited, Flooded, TimedOut

_HERE: Final = Path(__file__).resolve().parent


def early_stop(recording: Recording) -> str:
    """Why the page does not tell the whole story, or nothing if it does."""
    if limit := recording.limit:
        at_once = "" if limit.what == "collections" else " at a time"
        return (
            f"Stopped at line {limit.line}: a page shows at most {limit.most} {limit.what}"
            f"{at_once}. Try a smaller program."
        )
    ending = recording.outcome.ending
    if isinstance(ending, TimedOut):
        return f"Stopped: the program was {ending}. --timeout gives it longer."
    if isinstance(ending, Flooded):
        return f"Stopped: the program wrote {ending}."
    return f"Stopped: the VM crashed ({ending})." if recording.outcome.crashed else ""


def render(dot: str, program: Path, source: bytes, collector: str, recording: Recording) -> str:
    story = steps(recording.snapshots, collector)
    layouts, positions = lay_out(dot, story)
    environment = Environment(
        loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # Keys keep their order.
    outcome, stop = recording.outcome, early_stop(recording)
    output = (outcome.stdout + outcome.stderr).replace(bytes(program.absolute()), bytes(program))
    return environment.get_template("page.html").render(
        name=printable(program.name),
        collector=collector,
        lines=readable(source).split("\n"),
        output=readable(output),
        ending="" if stop or outcome.ending == Exited(0) else outcome.ending,
        stop=stop,
        steps=story,
        data={
            "steps": [asdict(s) | {"layout": p} for s, p in zip(story, positions, strict=True)],
            "layouts": [asdict(layout) for layout in layouts],
        },
    )
