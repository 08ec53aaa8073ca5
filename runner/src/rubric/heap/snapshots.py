"""Running a program on the reference VM, and reading the snapshots that it writes."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rubric.errors import RubricError
from rubric.escaping import one_line, readable
from rubric.implementation import clean_environment
from rubric.outcome import Outcome
from rubric.process import Invocation, run_one


@dataclass(frozen=True, slots=True)
class HeapObject:
    number: int
    line: int
    class_name: str
    contents: str
    count: int
    age: int
    old: bool
    remembered: bool

    @property
    def title(self) -> str:
        return f"{self.class_name} #{self.number}"


@dataclass(frozen=True, slots=True)
class Reference:
    source: int
    target: int
    name: str


@dataclass(frozen=True, slots=True)
class Root:
    kind: str
    place: str
    name: str
    target: int


@dataclass(frozen=True, slots=True)
class Finalizer:
    """`owner` and `callable` are objects' numbers, or 0 for what is not in the snapshot."""

    id: int
    owner: int
    callable: int
    pending: bool


@dataclass(frozen=True, slots=True)
class Snapshot:
    moment: str
    line: int
    collection: str
    cause: str
    objects: dict[int, HeapObject]
    roots: tuple[Root, ...]
    references: tuple[Reference, ...]
    finalizers: tuple[Finalizer, ...]


@dataclass(frozen=True, slots=True)
class Limit:
    what: str
    most: int
    line: int


@dataclass(frozen=True, slots=True)
class Recording:
    snapshots: tuple[Snapshot, ...]
    limit: Limit | None
    outcome: Outcome


def _object(row: dict[str, Any]) -> HeapObject:
    texts = one_line(row["class"]), one_line(row["contents"])
    standing = row["count"], row["age"], row["old"], row["remembered"]
    return HeapObject(row["number"], row["line"], *texts, *standing)


def _snapshot(row: dict[str, Any]) -> Snapshot:
    return Snapshot(
        moment=row["moment"],
        line=row["line"],
        collection=row.get("collection", "by count"),
        cause=row.get("cause", "statement"),
        objects={each["number"]: _object(each) for each in row["objects"]},
        roots=tuple(
            Root(r["kind"], one_line(r["place"]), one_line(r["name"]), r["to"])
            for r in row["roots"]
        ),
        references=tuple(
            Reference(r["from"], r["to"], one_line(r["name"])) for r in row["references"]
        ),
        finalizers=tuple(
            Finalizer(f["id"], f["object"], f["callable"], f["pending"]) for f in row["finalizers"]
        ),
    )


def record(command: Sequence[str], program: Path, timeout: float) -> Recording:
    with tempfile.TemporaryDirectory(prefix="rubric-") as folder:
        file = Path(folder, "snapshots")
        argv = (*command, f"--snapshots={file}", str(program.absolute()))
        outcome = run_one(Invocation(argv, clean_environment(), timeout))
        if not file.exists():
            said = readable(outcome.stderr)
            raise RubricError(f"the VM did not start the program: {said or outcome.ending}")
        # A process that is killed may leave half of a line, or half of a pair of snapshots.
        rows = [json.loads(line) for line in file.read_bytes().split(b"\n")[:-1]]
    limits = [Limit(row["limit"], row["most"], row["line"]) for row in rows if "limit" in row]
    snapshots = [_snapshot(row) for row in rows if "moment" in row]
    if snapshots and snapshots[-1].moment == "before":
        snapshots.pop()
    return Recording(tuple(snapshots), limits[0] if limits else None, outcome)
