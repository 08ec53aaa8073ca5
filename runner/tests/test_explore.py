"""The explorer, `--replay`, and the survey of a suite. These need the reference VM."""

import json
import subprocess

import pytest

from explored_programs import FINAL, PROGRAMS
from rubric.explorer import Bounds, Endless, Gap, Stuck, Subject, explore
from rubric.implementation import reference_vm
from rubric.outcome import Exited, Flooded, TimedOut
from support import RUBRIC

RACE = PROGRAMS["lost_update_between_statements"][0]
MANY_THREADS = "(1..9).map { |n| Thread.new { puts n } }.each(&:join)"


@pytest.fixture
def subject(tmp_path):
    def write(source):
        path = tmp_path / "program.rb"
        path.write_text(source)
        return Subject.of(path)

    return write


def in_short(outcome):
    words = " ".join(outcome.stdout.decode().split())
    return words if outcome.ending == Exited(0) else f"{words}/{outcome.ending}"


def check_tokens(program, findings):
    for finding in findings:
        again = program.replay(finding.token)
        assert (again.stdout, again.ending) == (finding.stdout, finding.ending), finding.token


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_outcomes_are_exactly_those_that_the_rules_allow(subject, name):
    source, allowed = PROGRAMS[name]
    program = subject(source)
    found = explore(program, Bounds(preemptions=3 if "own_order" in name else 2, seconds=300))
    assert sorted(map(in_short, found.outcomes)) == sorted(allowed)
    assert found.complete
    assert not found.unfinished
    check_tokens(program, found.outcomes)


def test_an_operator_on_integers_is_not_split(subject):
    found = explore(subject("n = 0\nt = Thread.new { n += 1 }\nn += 1\nt.join\np n"))
    assert [finding.stdout for finding in found.outcomes] == [b"2\n"]


def test_a_story_is_the_shortest_and_names_its_lines(subject):
    stories = {f.stdout: f.story for f in explore(subject(RACE)).outcomes}
    assert stories == {
        b"2\n": "the usual choice at every step",
        b"1\n": "a switch to thread 2 at line 7",
    }
    early = explore(subject(PROGRAMS["finalized_only_once_dropped"][0])).outcomes[1]
    assert (early.stdout, early.story) == (b"a\nf\nb\n", "collection at line 6")


def test_the_bounds_hold(subject):
    for source, bounds in (
        (RACE, Bounds(preemptions=0)),
        (PROGRAMS["weak_entry"][0], Bounds(collections=0)),
    ):
        found = explore(subject(source), bounds)
        assert (found.complete, len(found.outcomes)) == (True, 1)


@pytest.mark.parametrize(
    "source",
    [
        "1000.times { [Object.new] }",
        FINAL + '$kept = track([], "f")\n50.times { [] }',
        "f = proc {}\n$all = Array.new(30) { [] }\n$all.each { ObjectSpace.define_finalizer(_1, f) }",
    ],
)
def test_choices_that_cannot_matter_cost_nothing(subject, source):
    found = explore(subject(source))
    assert (found.complete, found.schedules) == (True, 1)


def test_a_large_program_is_searched_at_random_and_repeatably(subject):
    program = subject(MANY_THREADS)
    first, same, other = (
        explore(program, Bounds(schedules=120, seconds=300, seed=n)) for n in (1, 1, 2)
    )
    assert not first.complete
    assert Gap.SCHEDULES in first.gaps
    assert first.schedules == 120
    assert first.outcomes == same.outcomes != other.outcomes
    by_chance = [finding for finding in first.outcomes if not finding.is_shortest]
    assert len(by_chance) > 10
    assert all(sorted(f.stdout.split()) == [b"%d" % n for n in range(1, 10)] for f in by_chance)
    check_tokens(program, by_chance[-10:])


@pytest.mark.parametrize(
    ("source", "ending", "complete"),
    [
        ("sleep", Stuck, True),
        ("IO.pipe.then { |reader, writer| reader.read }", Stuck, True),
        ("nil while true", Endless, False),
        ('loop { puts "x" * 1000 }', Flooded, False),
    ],
)
def test_a_program_that_never_ends_is_reported_as_such(subject, source, ending, complete):
    found = explore(subject(source))
    assert not found.outcomes
    assert [type(finding.ending) for finding in found.unfinished] == [ending]
    assert found.complete == complete


def test_the_time_budget_ends_a_run_that_has_closed_its_output(subject):
    program = subject('exec "exec sleep 60 >&- 2>&-"')
    found = explore(program, Bounds(seconds=0.2))
    assert [finding.ending for finding in found.unfinished] == [TimedOut(0.2)]
    assert Gap.TIME in found.gaps


def test_a_hang_is_listed_beside_the_outcomes(subject):
    found = explore(subject("t = Thread.new { sleep }\nt.wakeup\nt.join\nputs 1"))
    assert [finding.stdout for finding in found.outcomes] == [b"1\n"]
    assert [finding.ending for finding in found.unfinished] == [Stuck()]


@pytest.mark.parametrize(
    ("source", "gap"),
    [
        ("p rand(1000)", Gap.RANDOM),
        ("p $$", Gap.UNREPEATABLE),
        ("Process.wait fork { puts 1 }", Gap.PROCESSES),
        ('system "true"', Gap.PROCESSES),
    ],
)
def test_what_the_search_does_not_control_makes_it_incomplete(subject, source, gap):
    assert explore(subject(source)).gaps == (gap,)


def test_random_numbers_replay(subject):
    program = subject("p rand, [1, 2, 3, 4].shuffle")
    check_tokens(program, explore(program).outcomes)


def test_time_is_real_while_another_process_runs(subject):
    found = explore(subject("p Process.detach(fork { sleep 0.02 }).join(30).nil?"), Bounds(0))
    assert [finding.stdout for finding in found.outcomes] == [b"false\n"]


def test_more_output_than_a_pipe_holds_is_not_a_hang(subject):
    [finding] = explore(
        subject('Thread.new { sleep 1; puts 1 }; sleep 0.5; print "x" * 500_000')
    ).outcomes
    assert finding.stdout == b"x" * 500_000


@pytest.mark.parametrize("collector", ["mark-sweep", "refcount"])
def test_tokens_replay_under_each_collector(subject, collector):
    source = FINAL + 'o = track([], "f")\no << o\no = nil\nputs "a"'
    program = Subject.of(subject(source).path, options=[f"--gc={collector}"])
    found = explore(program)
    assert set(map(in_short, found.outcomes)) == {"a f", "f a"}
    check_tokens(program, found.outcomes)


def test_each_schedule_starts_in_an_empty_folder(subject):
    source = 'p Dir.children(".")\nDir.mkdir "d"\nFile.write("d/f", 1)\nThread.new {}.join'
    found = explore(subject(source))
    assert found.schedules > 1
    assert [finding.stdout for finding in found.outcomes] == [b"[]\n"]


def test_the_json_follows_the_contract(box):
    box.write("race.rb", RACE + '\nprint "é"')
    done = box.execute(*RUBRIC, "explore", "--format", "json", "race.rb")
    document = json.loads(done.stdout)
    assert (done.returncode, document["complete"]) == (0, True)
    assert {(o["stdout"], o["ending"]) for o in document["outcomes"]} == {
        ("2\né", "exit 0"),
        ("1\né", "exit 0"),
    }
    for outcome in document["outcomes"]:
        again = box.execute(reference_vm(), f"--replay={outcome['replay']}", "race.rb")
        assert again.stdout == outcome["stdout"]


def test_the_text_says_whether_the_search_was_complete(box):
    box.write("race.rb", RACE)
    whole = box.execute(*RUBRIC, "explore", "race.rb").stdout
    assert "was complete for up to 2 preemptions and 2 extra collections" in whole
    part = box.execute(*RUBRIC, "explore", "--schedules", "3", "race.rb").stdout
    assert "NOT complete" in part
    assert "the budget of 3 schedules ran out" in part


@pytest.mark.parametrize(
    "words", [["absent.rb"], ["."], ["--gc=none", "a.rb"], ["--preemptions=-1", "a.rb"]]
)
def test_a_mistake_on_the_command_line_is_status_2(box, words):
    box.write("a.rb", "")
    done = box.execute(*RUBRIC, "explore", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr


@pytest.mark.parametrize(
    "token",
    [
        *("", "r", "r2", "r1-", "r1-c", "r1-c1", "r1-c1.", "r1-c1.0", "r1-c0.1", "r1-x1.1"),
        *("r1-c2.1-c1.1", "r1-c1.1x", "r1-c1.99999999999", "r1-c99999999999999999999.1"),
        "r1" + "".join(f"-c{step}.1" for step in range(1, 66)),
        *("r1-p1.1", "r1-c1.2", "r1-c1000.1"),  # Well formed, but not for this program.
    ],
)
def test_a_wrong_token_is_refused(token):
    command = [reference_vm(), f"--replay={token}", "-e", "1.itself"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "token" in done.stderr


def test_the_survey_finds_a_case_that_can_flake(box):
    box.case("steady", 'Thread.new { puts "ok" }.join')
    assert box.rubric("survey").returncode == 0
    box.case("racy", RACE, "| 2\n")
    box.case("hanging", 'go = true\nThread.new { go = false }\nsleep unless go\nputs "ok"')
    done = box.rubric("survey")
    assert done.returncode == 1
    assert "FLAKE demo/racy: stdout differs" in done.stdout
    assert "FLAKE demo/hanging: waits for ever" in done.stdout
    assert "demo/steady" not in done.stdout
    assert "complete for 3," in done.stdout


def test_the_survey_wants_a_reason_for_each_unreached_outcome(box):
    box.case("open", RACE, None)
    endings = "".join(f"ending: exit 0\n| {n}\n" for n in (1, 2, 3))
    box.write("expected/demo/open.out", f"origin: derived\n{endings}")
    assert "UNREACHED demo/open" in box.rubric("survey").stdout
    box.write("list", "demo/open 3  # two threads cannot count so far\n")
    assert box.rubric("survey", "--unreached", "list").returncode == 0
    box.write("list", "demo/open 3  # true\ndemo/open 1  # false\n")
    done = box.rubric("survey", "--unreached", "list")
    assert done.returncode == 1
    assert "STALE demo/open: its outcome 1" in done.stdout


def test_the_survey_tries_each_moment_for_a_signal_from_outside(box):
    code = '$stdout.sync = true\n{}\nputs "ready?"\nputs "ready"\n{}\nsleep'
    trap = "trap(:TERM) { exit 4 }"
    expected = {"output": "| ready?\n| ready\n", "ending": "exit 4", "signal": "TERM after ready"}
    box.case("in_time", code.format(trap, ""), **expected)
    box.case("too_late", code.format("", trap), **expected)
    report = box.rubric("survey").stdout
    assert "FLAKE demo/too_late: signal TERM instead of exit 4" in report
    assert "story:  the signal arrives at line 7" in report
    assert "demo/in_time" not in report


def test_the_survey_keeps_to_the_header_of_a_case(box):
    box.write("cases/demo/_fixtures/here.txt", "here\n")
    box.case("input", "Thread.new { print $stdin.read }.join", stdin='"ok\\n"')
    box.case("folder", 'print File.read("here.txt")', "| here\n", args="-C {dir}/_fixtures")
    box.case("refused", "", "", "exit 1", args="--no-such-option", stderr="invalid option")
    done = box.rubric("survey")
    assert done.returncode == 0, done.stdout
    assert "complete for 3," in done.stdout
