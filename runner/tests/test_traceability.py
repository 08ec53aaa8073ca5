"""`check`, `list`, `show` and `editions`."""

from support import CHAPTER, CRUBY_RULE, RUBRIC

GENERATOR = """\
from pathlib import Path
header = "# Made.\\n# rules: demo.prints\\n# generator: make.py\\n"
(Path(__file__).parents[1] / "made.rb").write_text(header + "puts 7\\n")
"""
NOTES = "\n**Editions.**\n\n- `3.1`, `3.2`: it mumbles.\n- `classic`: it is silent.\n"


def test_a_sound_suite_passes_and_is_counted(box):
    box.case("text", 'puts "a # b", :x')
    box.case("other_text", 'puts "a # c", 5')
    box.case("interpolated", 'puts "#{self}"')
    box.case("warned", 'puts "#{self}"', args="-w")
    box.case("frozen", '# frozen_string_literal: true\nputs "#{self}"')
    done = box.rubric("check")
    assert done.returncode == 0, done.stdout
    assert "5 cases: 5 written one by one, 0 generated; 3 differ" in done.stdout


def test_every_kind_of_gap_is_reported(box):
    box.write("spec/demo.md", CHAPTER + CRUBY_RULE)
    box.case("a", "puts 1")
    box.case("b", "puts   1 # again\n\n")
    box.case("c", "puts 2", rules="demo.prints demo.xyz")
    box.case("d", "puts 3", None, editions="4.0")
    box.write("expected/demo/a.3.3.out", box.read("expected/demo/a.out"))
    box.write("expected/demo/a.classic.out", "origin: recorded\nending: exit 1\n")
    box.write("expected/demo/d.3.1.out", "origin: recorded\nending: exit 1\n")
    box.write("ci/baselines/cruby-4.0.txt", "demo/a fail\ndemo/gone fail  # why\n")
    done = box.rubric("check")
    assert done.returncode == 1
    assert done.stdout.splitlines()[:-3] == [
        "spec/demo.md:9: no case cites demo.internal",
        "cases/demo/c.rb:2: there is no rule 'demo.xyz'",
        "expected/demo/a.classic.out:1: no release runs classic, so write 'origin: derived'",
        "expected/demo/a.3.3.out:1: redundant: the same as a.out",
        "cases/demo/d.rb:1: no expected file for 4.0",
        "expected/demo/d.3.1.out:1: orphaned: no case uses this file in any edition",
        "ci/baselines/cruby-4.0.txt: demo/a needs a reason, as every defect of CRuby does",
        "ci/baselines/cruby-4.0.txt: stale entry demo/gone",
        "cases/demo/b.rb:1: duplicate of demo/a",
    ]


def test_generated_cases_must_be_reproducible(box):
    box.case("made")
    box.execute(RUBRIC[0], box.write("cases/demo/_generators/make.py", GENERATOR), check=True)
    assert box.rubric("check").returncode == 0
    edited = box.read("cases/demo/made.rb") + "puts 8\n"
    box.write("cases/demo/made.rb", edited)
    box.case("leftover", generator="make.py")
    report = box.rubric("check").stdout
    assert "made.rb:1: differs from what its generator writes" in report
    assert "leftover.rb:1: no generator writes this file" in report
    assert box.read("cases/demo/made.rb") == edited


def test_list_and_show(box):
    box.case("a")
    box.write("expected/demo/a.3.2.out", "origin: recorded\nending: exit 1\n")
    assert box.rubric("list").stdout == "demo/a  Shows a.\n"
    assert box.rubric("list", "--rules").stdout.split() == ["demo.prints", "required", "1"]
    rule = box.rubric("show", "demo.prints").stdout
    assert "what it is told to.\n\nCases: 1\n  demo/a  Shows a.\n" in rule
    case = box.rubric("show", "demo/a").stdout
    assert "Expected in classic, 3.2:\n  origin: recorded\n  ending: exit 1\n" in case


def test_the_editions_page_puts_a_change_where_it_happened(box):
    box.write("spec/demo.md", CHAPTER + NOTES)
    box.rubric("editions", "--write", "page.md")
    sections = dict(part.split("\n", 1) for part in box.read("page.md").split("## From ")[1:])
    changed = [step for step, text in sections.items() if "demo.prints" in text]
    assert changed == ["3.2 to 3.3", "classic to 3.2"]
    assert box.rubric("editions", "--check", "page.md").returncode == 0
    box.write("spec/demo.md", CHAPTER)
    assert box.rubric("editions", "--check", "page.md").returncode == 1
