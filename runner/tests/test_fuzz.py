"""The fuzzer: its programs, its shrinking, and its rulings on Rubies with known faults."""

import re
import shlex
from dataclasses import replace

import pytest

from rubric.baseline import load_baseline
from rubric.explorer import Bounds
from rubric.fuzz import oracle
from rubric.fuzz.exclusions import DEFECTS, OPEN, Exclusion
from rubric.fuzz.forms import FORMS, SAY, WORDS
from rubric.fuzz.generate import generate
from rubric.fuzz.oracle import Oracle, Ruling
from rubric.fuzz.program import Statement, is_well_formed, source, walk
from rubric.fuzz.shrink import shrink
from rubric.implementation import identify
from rubric.process import Booth
from rubric.profiles import load_profiles
from rubric.suite import Suite
from support import CHECKOUT, RUBRIC

VM = CHECKOUT / "build/bin/rubric-vm"
EVERY_FORM = frozenset(FORMS)
RACE = 'other = Thread.new { puts "thread" }\nputs "main"\nother.join\n'

needs_vm = pytest.mark.skipif(not VM.exists(), reason="the reference VM is not built")


def statement(name, *inner):
    form = FORMS[name]
    words = tuple(WORDS[word][0] for word in form.words)
    return Statement(form, words, (inner,) * form.body_count)


def names(program):
    return [each.form.name for each in walk(program)]


@pytest.fixture(scope="module")
def programs():
    return [generate(1, number, EVERY_FORM, OPEN) for number in range(600)]


def test_a_seed_and_a_number_fix_the_program(programs):
    assert generate(1, 7, EVERY_FORM, OPEN) == programs[7]
    assert generate(2, 7, EVERY_FORM, OPEN) != programs[7]


def test_every_form_is_drawn_and_no_exclusion_is_met(programs):
    assert {name for program in programs for name in names(program)} == {*FORMS, SAY.name}
    assert all(map(is_well_formed, programs))
    assert not any(exclusion.covers(program) for exclusion in OPEN for program in programs)


def test_only_usable_forms_are_drawn():
    drawn = {n for i in range(40) for n in names(generate(1, i, frozenset({"at_exit"}), ()))}
    assert drawn == {"at_exit", "say"}


def test_programs_signal_only_themselves(programs):
    assert set(re.findall(r"kill\(\S+ (.*)\)", "".join(map(source, programs)))) == {"Process.pid"}


@needs_vm
def test_programs_are_valid_ruby(box, programs):
    script = "ARGV.each { |path| RubyVM::InstructionSequence.compile_file(path) }; print ARGV.size"
    paths = [box.write(f"{n}.rb", source(program)) for n, program in enumerate(programs)]
    assert box.execute(VM, "-W0", "-e", script, *paths).stdout == "600"


def test_forms_and_exclusions_name_what_exists_and_is_documented():
    suite = Suite()
    for rule in [form.rule for form in FORMS.values()] + [exclusion.name for exclusion in OPEN]:
        assert suite.rule(rule).id == rule
    listed = {
        c for path in (CHECKOUT / "ci/baselines").iterdir() for c in load_baseline(path).entries
    }
    assert {exclusion.name for exclusion in DEFECTS} <= listed
    labels = {"empty"}.union(*(form.labels for form in FORMS.values()))
    page = (CHECKOUT / "docs/fuzz.md").read_text()
    for exclusion in (*OPEN, *DEFECTS):
        assert set(re.split("[ |>]", exclusion.shape)) <= labels
        assert f"`{exclusion.name}`" in page


def test_an_exclusion_follows_calls():
    exclusion = Exclusion("", "handler>exit")
    method = statement("def", statement("exit"))
    assert exclusion.covers((method, statement("at_exit", statement("call"))))
    assert not exclusion.covers((method, statement("at_exit"), statement("call")))


def test_shrinking_leaves_only_what_the_property_needs(programs):
    needed = Exclusion("", "at_exit>raise").covers
    smallest = {
        source(shrink(program, needed))
        for program in programs
        if needed(program)
        and {"calls", "trace_action", "hook", "signals"}.isdisjoint(
            label for each in walk(program) for label in each.labels
        )
    }
    assert smallest == {"at_exit do\n  raise RuntimeError\nend\n"}


def test_shrinking_keeps_a_jump_inside_its_block():
    program = (statement("twice", statement("ensure", statement("next"))),)
    assert names(shrink(program, lambda variant: "next" in names(variant))) == ["twice", "next"]


def ruling(box, behaviour, text):
    """The ruling on a Ruby that answers every program with some shell code."""
    vm = identify(None, load_profiles())
    ruby = replace(vm, command=("/bin/sh", "-c", behaviour, "sh"))
    with Booth() as booth:
        return Oracle(ruby, vm, box.root, limit=5).compare(booth, text).ruling


@needs_vm
def test_either_side_of_a_race_is_allowed(box):
    rulings = {
        ruling(box, f"printf '{out}'", RACE) for out in (r"main\nthread\n", r"thread\nmain\n")
    }
    assert rulings == {Ruling.SAME, Ruling.EXPLORED}


@needs_vm
def test_a_difference_is_only_as_firm_as_the_search(box, monkeypatch):
    assert ruling(box, "echo main", RACE) is Ruling.FORBIDDEN
    monkeypatch.setattr(oracle, "BOUNDS", Bounds(schedules=1))
    assert ruling(box, "echo main", RACE) is Ruling.UNCONFIRMED
    assert ruling(box, "kill -SEGV $$", RACE) is Ruling.FORBIDDEN
    assert ruling(box, "echo INCONCLUSIVE", RACE) is Ruling.INCONCLUSIVE


@needs_vm
def test_the_vm_agrees_with_itself(box):
    done = box.execute(
        *RUBRIC, "fuzz", "--ruby", shlex.quote(str(VM)), "-n", "40", "--timeout", "30"
    )
    assert done.returncode == 0
    assert done.stdout.endswith("40 programs: 40 same as the VM's plain run. Findings: 0\n")


@needs_vm
def test_another_edition_is_found_out_shrunk_and_written_as_a_case(box):
    impostor = box.write(
        "impostor", f'#!/bin/sh\nexec {shlex.quote(str(VM))} --edition=classic "$@"\n'
    )
    impostor.chmod(0o755)
    box.write("rubric.toml", "[profile.impostor]\n")
    words = ["--ruby", "./impostor", "--profile", "impostor", "--edition", "4.0", "-j1"]
    done = box.execute(*RUBRIC, "fuzz", *words, "--stop-after", "2", "--output", "cases/found")
    assert done.returncode == 1
    assert "NOT ALLOWED" in done.stdout
    suite = Suite(box.root)
    cases = [suite.case(case_id) for case_id in suite.case_ids()]
    assert cases
    for case in cases:
        assert all(suite.rule(rule) for rule in case.rules)
        assert box.read(case.path).count("\n") <= 12
        statuses = {box.execute(ruby, case.path).returncode for ruby in (impostor, VM)}
        assert len(statuses) == 2
