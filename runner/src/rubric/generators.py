"""Checks that generated cases are exactly what their generators write."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from rubric.cases import Case
from rubric.suite import Suite

_FOLDERS = ("cases", "expected")


def _contents(root: Path) -> dict[Path, bytes]:
    paths = (path for folder in _FOLDERS for path in (root / folder).rglob("*") if path.is_file())
    return {p.relative_to(root): p.read_bytes() for p in paths if "__pycache__" not in p.parts}


def generator_problems(suite: Suite, cases: Sequence[Case]) -> Iterator[str]:
    """Run every generator in a copy of the suite that lacks the generated cases."""
    with tempfile.TemporaryDirectory(prefix="rubric-") as folder:
        copy = Path(folder)
        for name in _FOLDERS:
            if (suite.root / name).is_dir():
                shutil.copytree(suite.root / name, copy / name)
        for case in cases:
            if case.generator:
                (copy / "cases" / f"{case.id}.rb").unlink()
        for script in sorted(copy.glob("cases/*/_generators/[!_]*.py")):
            done = subprocess.run(
                [sys.executable, "-B", script], cwd=copy, capture_output=True, check=False
            )
            if done.returncode:
                said = done.stderr.decode(errors="replace").rstrip()
                yield f"{suite.root / script.relative_to(copy)}:1: the generator failed\n{said}"
                return
        committed, fresh = _contents(suite.root), _contents(copy)
    for path in sorted(committed.keys() | fresh.keys()):
        if path not in fresh:
            yield f"{suite.root / path}:1: no generator writes this file"
        elif path not in committed:
            yield f"{suite.root / path}:1: a generator writes this file, but it is missing"
        elif committed[path] != fresh[path]:
            yield f"{suite.root / path}:1: differs from what its generator writes"
