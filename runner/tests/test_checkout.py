"""A checkout works wherever it is, and however Git is set up."""

import shutil
import sys

import pytest

from support import CHECKOUT, Sandbox

NEEDED = (
    "Makefile conftest.py pyproject.toml SPEC.md THIRD-PARTY.md ci runner reference-vm spec "
    "cases/_probes cases/init expected/init build/prism build/gen build/release"
)


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """Part of the checkout in an awkward place, with all but one object file already built."""
    box = Sandbox(tmp_path_factory.mktemp("moved") / "Zoë's café & bar")
    box.execute("cp", "-a", "--parents", *NEEDED.split(), box.root, cwd=CHECKOUT, check=True)
    for name in ("PYTHONPATH", "MAKEFLAGS", "MAKELEVEL"):
        box.env.pop(name, None)
    (box.root / "build/release/cli/main.o").unlink()
    return box


def test_a_path_with_spaces_and_accents_builds_and_runs(moved):
    done = moved.execute("make", "check")
    assert done.stdout.endswith("OK: conforms\n"), done.stdout + done.stderr
    vm = moved.root / "build/bin/rubric-vm"
    done = moved.execute(sys.executable, "-m", "pytest", "-q", "cases", "-m", "smoke", "--ruby", vm)
    assert (done.returncode, " passed" in done.stdout) == (0, True), done.stdout


def test_an_installed_copy_runs_and_holds_the_licences(moved, tmp_path):
    prefix = tmp_path / "où ça"
    moved.execute("make", "install", f"PREFIX={prefix}", check=True)
    assert moved.execute(prefix / "bin/rubric", "run", "--smoke").returncode == 0
    folder = prefix / "lib/rubric/rubric/licences"
    texts = "".join(path.read_text() for path in folder.iterdir() if path.suffix != ".md")
    for words in (
        "Ruby developers",
        "PCRE",
        "LESSER GENERAL",
        "utf8proc",
        "Boost Software",
        "xxhash",
    ):
        assert words.lower() in texts.lower()


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed")
def test_autocrlf_changes_no_file(box):
    files = {"ci/setup": b"#!/bin/sh\n", "cases/a/b.rb": b"1\r\n2\n", "expected/a/b.out": b"| 1\n"}
    git = ("git", "-c", "core.autocrlf=true")
    shutil.copy(CHECKOUT / ".gitattributes", box.root)
    for name, data in files.items():
        box.write(name, data)
    for words in (["init"], ["add", *files], ["checkout-index", "--all", "--prefix=again/"]):
        box.execute(*git, *words, check=True)
    assert {name: (box.root / "again" / name).read_bytes() for name in files} == files
