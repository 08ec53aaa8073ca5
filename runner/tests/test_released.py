"""Files that users stored with a release keep their meaning. `released/` must never be edited."""

import json
import shutil
from pathlib import Path

import pytest

from rubric.baseline import load_baseline
from support import SAVINGS

OPTIONS = ("--profile", "stored", "--baseline", "baseline.txt")
VERDICTS = {"either": "pass", "every_key": "pass", "lacking": "unsupported", "wrong": "fail"}


@pytest.fixture
def stored(box):
    shutil.copytree(Path(__file__).parent / "released/0.1.0", box.root, dirs_exist_ok=True)
    return box


def meaning(done):
    assert done.returncode == 0, done.stdout + done.stderr
    results = json.loads(done.stdout)["results"]
    return {r["case"].removeprefix("stored/"): (r["verdict"], r["reason"]) for r in results}


def check_meaning(box):
    reasons = {"lacking": "auto: needs Nothing", "wrong": "see #12"}
    wanted = {name: (verdict, reasons.get(name, "")) for name, verdict in VERDICTS.items()}
    assert meaning(box.rubric("run", *OPTIONS, "--format", "json")) == wanted
    assert meaning(box.rubric("merge", "results.json", "--format", "json")) == wanted


def test_each_format_opens(stored):
    check_meaning(stored)
    assert stored.rubric("merge", "results.json", "--format", "json").stdout == stored.read(
        "results.json"
    )
    assert load_baseline(stored.root / "baseline.txt").text() == stored.read("baseline.txt")


@pytest.mark.parametrize("saving", SAVINGS)
def test_however_the_files_are_saved(stored, saving):
    for path in stored.root.rglob("*.*"):
        path.write_bytes(SAVINGS[saving](path.read_text()).encode())
    check_meaning(stored)


def test_in_other_letter_case(stored):
    for name, words in {
        "cases/stored/every_key.rb": "rules exit.handler-status classic stdin signal: after gc",
        "expected/stored/every_key.out": "origin recorded ending signal",
        "expected/stored/either.out": "origin derived ending exit",
        "baseline.txt": "fail unsupported",
        "rubric.toml": "profile stored timeout all_levels",
    }.items():
        text = stored.read(name)
        for word in words.split():
            text = text.replace(word, word.upper())
        stored.write(name, text.replace("TERM", "sigterm"))
    check_meaning(stored)
    assert "stored/every_key" in stored.rubric("list", "exit.handler-status").stdout
