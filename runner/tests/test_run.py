"""Verdicts, features, editions and selection."""

import pytest

from rubric.cases import Case
from rubric.selection import SMOKE_SIZE, smoke_tier
from support import CHAPTER, CRUBY, CRUBY_RULE


def test_each_kind_of_verdict(box):
    box.case("passes")
    box.case("output", 'print "ok"')
    box.case("ending", 'puts "ok"; exit 3')
    box.case("killed", "Process.kill(:TERM, $$); sleep", "", "signal TERM")
    box.case("not_killed", "exit 143", "", "signal TERM")
    box.case("stderr", 'puts "ok"; warn "a\nboom"', stderr="^boom$")
    box.case("no_stderr", stderr="boom")
    box.case("undecided", 'puts "a", "INCONCLUSIVE"')
    box.case("undecided_then_raises", 'puts "INCONCLUSIVE"; raise')
    box.case("sanitizer", 'abort "==1==ERROR: AddressSanitizer: overflow"', "", "exit 1")
    box.case("second_allowed")
    box.write(
        "expected/demo/second_allowed.out", "origin: derived\nending: exit 1\nending: exit 0\n| ok"
    )
    assert box.verdicts(ruby=CRUBY) == {
        "passes": "pass",
        "output": "wrong output",
        "ending": "wrong ending",
        "killed": "pass",
        "not_killed": "wrong ending",
        "stderr": "pass",
        "no_stderr": "wrong stderr",
        "undecided": "inconclusive",
        "undecided_then_raises": "wrong ending",
        "sanitizer": "memory error",
        "second_allowed": "pass",
    }


def test_exit_status_follows_the_verdicts(box):
    box.mixed_cases()
    names = ["good", "undecided", "wrong", "lacking"]
    assert [box.run(f"demo/{name}").returncode for name in names] == [0, 0, 1, 1]


def test_header_reaches_the_process_and_the_command_reproduces_it(box):
    box.write("cases/demo/_fixtures/first.rb", 'puts "first"')
    header = {"args": "-r {dir}/_fixtures/first.rb", "argv": "'a b'", "stdin": r'"%s\\ \u00e9\n"'}
    box.case("all", 'p ARGV, ENV["A"]; puts STDIN.read', env="A='1 2'", **header)
    evidence = box.results(ruby=CRUBY)["all"]["evidence"]
    printed = ["first", '["a b"]', '"1 2"', "%s\\ é"]
    assert evidence["diff"].splitlines()[-4:] == [f"+| {line}" for line in printed]
    assert box.execute("sh", "-c", evidence["command"]).stdout.splitlines() == printed


def test_a_failure_shows_rule_diff_and_command_with_output_escaped(box):
    box.mixed_cases()
    text = box.run().stdout
    assert "rule demo.prints: A program prints what it is told to." in text
    assert (
        '-| ok\n    +ending: exit 1\n    +> "not ok 1 </pre><script>]]> \\e[31m\\x00\\xFF\\n"'
        in text
    )
    assert f"mruby '{box.root}/cases/demo/wrong.rb'" in text
    assert "5 cases: 2 pass, 1 fail, 1 unsupported, 1 inconclusive" in text


def test_features_and_options_are_probed(box):
    box.write("cases/_probes/working.rb", "1 + 1")
    box.write("cases/_probes/broken.rb", "raise")
    absent = "Thread Thread.new GC.stat String#nothing Foo::Bar at_exit broken Gem"
    box.case("has", requires="Fiber GC.start String#upcase Math::PI puts working")
    box.case("lacks", requires=absent, args="-W0 -d")
    results = box.results()
    assert results["has"]["verdict"] == "pass"
    assert results["lacks"]["missing"] == [*absent.split(), "-W0"]


def test_a_ruby_without_rescue_is_probed_one_feature_at_a_time(box):
    box.write("tiny", 'grep -q rescue "$1" && exit 1\nexec mruby "$1"\n')
    box.case("has", requires="Fiber")
    box.case("lacks", requires="Thread")
    assert box.verdicts(ruby="sh ./tiny") == {"has": "pass", "lacks": "unsupported"}


def test_a_ruby_with_only_puts_gets_verdicts(box):
    box.write("tiny", """sed -n 's/^puts "\\(.*\\)"$/\\1/p; t; /^#/!q1' "$1"\n""")
    box.case("prints")
    box.case("computes", "puts 1 + 1", "| 2\n")
    box.case("lacks", requires="Thread")
    verdicts = box.verdicts(ruby="sh ./tiny")
    assert verdicts == {"prints": "pass", "computes": "wrong ending", "lacks": "unsupported"}


def test_rubygems_is_loaded_only_when_required(box):
    box.case("without", "p defined?(Gem)", "| nil\n")
    box.case("with", "p defined?(Gem)", '| "constant"\n', requires="Gem")
    assert box.verdicts(ruby="ruby") == {"with": "pass", "without": "pass"}


def test_editions_choose_cases_and_expected_files(box):
    box.case("changed")
    box.write("expected/demo/changed.3.2.out", "origin: recorded\nending: exit 0\n| old\n")
    box.case("recent", editions="3.3+")
    assert box.verdicts() == {"changed": "pass"}
    assert box.verdicts("--edition", "4.0") == {"changed": "pass", "recent": "pass"}
    assert box.verdicts("--edition", "classic") == {"changed": "wrong output"}
    assert box.verdicts(ruby=box.posing_as("3.2.9")) == {"changed": "wrong output"}


def test_cruby_cases_gate_other_rubies_only_when_asked(box):
    box.write("spec/demo.md", CHAPTER + CRUBY_RULE)
    box.case("common")
    box.case("internal", rules="demo.internal demo.prints")
    assert list(box.verdicts()) == ["common"]
    assert list(box.verdicts("--all-levels")) == list(box.verdicts(ruby=CRUBY))
    assert box.run("demo/internal").returncode == 2


def test_profile_flags_and_gc_stress(box):
    flags = 'args = ["-a"]\nedition_args = ["-e{edition}"]\ngc_stress_args = ["-s"]\n'
    box.write("rubric.toml", f'[profile.mine]\n{flags}env = {{ WORD = "w" }}\n')
    box.write("mine", 'case "$*" in *identify*) echo ruby;; *) echo $WORD $1 $2 $3;; esac\n')
    box.case("plain", output="| w -a -e3.3 -s\n")
    box.case("timed", timing="gc")
    words = ["--profile", "mine", "--edition", "3.3", "--gc-stress"]
    assert box.verdicts(*words, ruby="sh ./mine") == {"plain": "pass"}
    assert "has no 'gc_stress_args'" in box.run("--gc-stress").stderr


def test_selectors_load_only_what_they_select(box):
    box.write("spec/demo.md", CHAPTER + CRUBY_RULE)
    box.case("one")
    box.case("other/two", rules="demo.prints demo.internal")
    box.write("cases/broken/case.rb", "puts 1\n")
    box.write("cases/demo/_fixtures/helper.rb", "")
    for selector in ("demo", "cases/demo/", "demo/one", "demo/one.rb", f"{box.root}/cases/demo"):
        assert list(box.verdicts(selector)) == ["one"]
    assert list(box.verdicts("demo.internal")) == ["other/two"]
    everything = box.run()
    assert everything.returncode == 2
    assert "cases/broken/case.rb:1: the header has no '# rules:' line" in everything.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--ruby", "true"], "does not run Ruby"),
        (["--ruby", "cat"], "does not run Ruby"),
        (["--ruby", "yes ruby"], "does not run Ruby"),
        (["--ruby", "sh -c 'sleep 600'", "--timeout", "0.1"], "still running"),
        (["--ruby", "no-such-ruby"], "no such command"),
        (["--ruby", ""], "empty"),
        (["--ruby", "'open"], "No closing quotation"),
        (["demos"], "did you mean 'demo'"),
        ([""], "selects no case"),
        (["demo", "demo/_fixtures"], "selects no case"),
        (["demo.print"], "did you mean 'demo.prints'"),
        (["--shard", "2/2"], "more shards than cases"),
        (["--shard", "0/2"], "I from 1 to N"),
        (["--timeout", "nan"], "positive"),
        (["--last-failed"], "no failure"),
        (["--baseline", "absent.txt"], "no such baseline"),
        (["--update-baseline"], "needs --baseline"),
        (["--config", "absent.toml"], "No such file"),
        (["--json", "spec/demo.md/results.json"], "cannot write"),
    ],
)
def test_a_faulty_run_exits_with_2(box, words, cause):
    box.case("good")
    done = box.run(*words)
    assert done.returncode == 2
    assert cause in done.stderr


def test_an_empty_or_incomplete_suite_exits_with_2(box):
    assert "holds no case" in box.run().stderr
    box.case("unrecorded", output=None)
    assert "unrecorded.rb:1: no expected file" in box.run().stderr
    box.case("unrecorded", rules="demo.unknown")
    assert "unrecorded.rb:2: there is no rule 'demo.unknown'" in box.run().stderr


def test_exit_first_stops_and_says_so(box):
    box.case("a", "raise")
    box.case("b")
    done = box.run("-x", "-j1", "--format", "tap")
    assert done.returncode == 1
    assert done.stdout.endswith("Bail out! Stopped after 1 of 2 cases.\n")


def test_last_failed_remembers_across_partial_runs(box):
    box.mixed_cases()
    box.run()
    box.run("demo/good")
    box.case("wrong")
    assert box.verdicts("--last-failed") == {"lacking": "unsupported", "wrong": "pass"}
    assert list(box.verdicts("--last-failed")) == ["lacking"]


def test_smoke_tier_touches_every_chapter_and_spreads_over_rules():
    cases = [Case(f"big/c{n}", "", "", 1, (f"big.r{min(n, 99)}",)) for n in range(2000)]
    cases += [Case(f"small{n}/c", "", "", 1, (f"small{n}.r",)) for n in range(20)]
    tier = smoke_tier(cases)
    assert len(tier) == SMOKE_SIZE
    assert {case.rules for case in tier} == {case.rules for case in cases}
    assert tier == smoke_tier(cases[::-1])
