import os

import pytest

VERSIONED = 'puts RUBY_VERSION < "3.3" ? "old" : "new"'
DERIVED = "origin: derived\nending: exit 0\n| new\n"


def record(box, *words, versions=("3.2.0", "3.4.0", "4.0.0")):
    rubies = [word for version in versions for word in ("--ruby", box.posing_as(version))]
    return box.rubric("record", "--runs", "2", *rubies, *words)


def files(box):
    return sorted(os.listdir(box.root / "expected/demo"))


def test_an_edition_has_its_own_file_only_while_it_differs(box):
    box.case("a", VERSIONED, None)
    assert record(box).returncode == 0
    assert files(box) == ["a.3.2.out", "a.out"]
    assert box.read("expected/demo/a.3.2.out") == "origin: recorded\nending: exit 0\n| old\n"
    assert "0 recorded, 1 unchanged" in record(box).stdout
    box.case("a", 'print "same "; exit 4', None)
    record(box)
    assert files(box) == ["a.out"]
    assert box.read("expected/demo/a.out") == 'origin: recorded\nending: exit 4\n> "same "\n'


def test_unfit_results_are_refused(box):
    causes = {
        "varies": "the result varies",
        "crashes": "crash",
        "undecided": "inconclusive",
        "quiet": "stderr does not contain",
        "local": "a path of this machine",
        "lacking": "lacks Nothing",
        "literal": "origin: derived",
    }
    box.case("varies", "p $$", None)
    box.case("crashes", "exec 'kill -SEGV $$'", None)
    box.case("undecided", 'puts "INCONCLUSIVE"', None)
    box.case("quiet", "", None, stderr="boom")
    box.case("local", "puts __FILE__", None)
    box.case("lacking", "", None, requires="Nothing")
    box.case("literal", "", None, editions="classic")
    done = record(box, versions=["4.0.0"])
    assert done.returncode == 1
    for name, cause in causes.items():
        assert cause in done.stdout.partition(f"REFUSED demo/{name}:")[2].splitlines()[0]
    assert os.listdir(box.root / "expected") == []


def test_a_time_out_is_refused(box):
    box.write("rubric.toml", "[profile.ruby]\ntimeout = 0.1\n")
    box.case("hangs", "sleep", None)
    assert "on 4.0, time-out" in record(box, versions=["4.0.0"]).stdout


@pytest.mark.parametrize("engine", ["rubric", "jruby"])
def test_only_cruby_is_recorded_from(box, engine):
    box.case("a", output=None)
    done = box.rubric("record", "--ruby", box.posing_as("4.0.0", engine))
    assert (done.returncode, "only CRuby" in done.stderr) == (2, True)


def test_the_default_needs_all_five_releases(box):
    box.case("a", output=None)
    assert "no CRuby 3.1, 3.2, 3.3, 3.4, 4.0" in box.rubric("record").stderr


def test_a_derived_file_is_checked_and_never_rewritten(box):
    box.case("a", VERSIONED, None)
    box.write("expected/demo/a.out", DERIVED)
    assert "on 3.2, stdout differs, against a derived file" in record(box).stdout
    box.write("ci/baselines/cruby-3.2.txt", "demo/a fail  # a defect\n")
    assert (record(box).returncode, files(box)) == (0, ["a.out"])
    box.write("ci/baselines/cruby-3.2.txt", "")
    assert (record(box, "--split").returncode, files(box)) == (0, ["a.3.2.out", "a.out"])
    assert box.read("expected/demo/a.out") == DERIVED


def test_files_saved_in_another_way_are_left_alone(box):
    saved = {"a": "\ufefforigin: recorded\r\nending: exit 0\r\n| ok", "b": DERIVED.title()}
    for name, text in saved.items():
        box.case(name, output=None)
        box.write(f"expected/demo/{name}.out", text)
    assert "0 recorded, 1 unchanged, 1 refused" in record(box, versions=["4.0.0"]).stdout
    assert {n: (box.root / f"expected/demo/{n}.out").read_bytes().decode() for n in saved} == saved


def test_missing_leaves_recorded_cases_alone(box):
    box.case("old", output="| outdated\n")
    box.case("new", output=None)
    record(box, "--missing")
    assert box.read("expected/demo/old.out").endswith("| outdated\n")
    assert box.read("expected/demo/new.out").endswith("| ok\n")
