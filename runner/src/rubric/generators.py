"""Checks that generated cases are exactly what their generators write."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path

from rubric.cases import Case
from rubric.files import read_bytes
from rubric.suite import Suite

_FOLDERS = ("cases", "expected")


def _contents(root: Path) -> dict[str, bytes]:
    """Each file by its path in the suite."""
    found: dict[str, bytes] = {}
    for top in _FOLDERS:
        for folder, _, names in os.walk(root / top, followlinks=True):
            inner = os.path.relpath(folder, root)
            if not inner.endswith("__pycache__"):
                found |= {f"{inner}/{name}": read_bytes(f"{folder}/{name}") for name in names}
    return found


def _write_all(root: Path, contents: Mapping[str, bytes], left_out: Container[str]) -> None:
    for folder in {os.path.dirname(path) for path in contents}:
        os.makedirs(root / folder, exist_ok=True)
    for path, data in contents.items():
        if path not in left_out:
            with open(f"{root}/{path}", "wb", buffering=0) as file:
                file.write(data)


def generator_problems(suite: Suite, cases: Sequence[Case]) -> Iterator[str]:
    """Run every generator in a copy of the suite that lacks the generated cases."""
    committed = _contents(suite.root)
    with tempfile.TemporaryDirectory(prefix="rubric-") as folder:
        copy = Path(folder)
        _write_all(copy, committed, {f"cases/{case.id}.rb" for case in cases if case.generator})
        for script in sorted(copy.glob("cases/*/_generators/[!_]*.py")):
            done = subprocess.run(
                [sys.executable, "-B", script], cwd=copy, capture_output=True, check=False
            )
            if done.returncode:
                said = done.stderr.decode(errors="replace").rstrip()
                yield f"{suite.root / script.relative_to(copy)}:1: the generator failed\n{said}"
                return
        fresh = _contents(copy)
    for path in sorted(committed.keys() | fresh.keys()):
        if path not in fresh:
            yield f"{suite.root / path}:1: no generator writes this file"
        elif path not in committed:
            yield f"{suite.root / path}:1: a generator writes this file, but it is missing"
        elif committed[path].splitlines() != fresh[path].splitlines():  # Git may convert them.
            yield f"{suite.root / path}:1: differs from what its generator writes"
