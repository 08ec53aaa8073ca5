"""The gate that fails only on change, and runs in parts."""

import json

from hypothesis import given
from hypothesis import strategies as st

from rubric.baseline import SHORTFALLS, Baseline, Entry
from rubric.judge import Verdict
from rubric.results import Result, Run, Standing, against, updated_baseline

GATE = ("--baseline", "known.txt")
UPDATE = (*GATE, "--update-baseline")
names = st.sampled_from([f"demo/{letter}" for letter in "abcdef"])


def test_the_story_of_a_young_ruby(box):
    box.mixed_cases()
    assert box.run().returncode == 1
    assert box.run(*UPDATE).returncode == 0
    assert box.read("known.txt") == (
        "demo/lacking unsupported  # auto: needs at_exit\n"
        "demo/undecided inconclusive  # auto: a collection that the case needs did not happen\n"
        "demo/wrong fail  # auto: wrong ending\n"
    )
    assert box.run(*GATE).returncode == 0

    broken = box.run(*GATE, ruby=box.wrapper('case "$1" in *good.rb) exit 1;; esac'))
    assert broken.returncode == 1
    assert "NEW FAILURE (FAIL) demo/good:" in broken.stdout
    assert "demo/wrong" not in broken.stdout

    fixed = box.wrapper('case "$1" in *wrong.rb) exec echo ok;; esac')
    told = box.run(*GATE, ruby=fixed)
    assert told.returncode == 1
    assert "UNEXPECTED PASS demo/wrong" in told.stdout
    assert "--update-baseline" in told.stdout
    assert box.run(*UPDATE, ruby=fixed).returncode == 0
    assert "demo/wrong" not in box.read("known.txt")
    assert box.run(*GATE, ruby=fixed).returncode == 0


def test_a_pass_turned_inconclusive_and_a_stale_entry_fail_the_gate(box):
    box.case("undecided", 'puts "INCONCLUSIVE"')
    box.write("known.txt", "")
    done = box.run(*GATE)
    assert (done.returncode, "PASS TURNED INCONCLUSIVE demo/undecided" in done.stdout) == (1, True)
    box.write("known.txt", "demo/gone fail\ndemo/undecided inconclusive\n")
    done = box.run(*GATE)
    assert (done.returncode, "STALE demo/gone" in done.stdout) == (1, True)


def test_only_a_full_run_drops_entries_and_reasons_survive(box):
    box.mixed_cases()
    text = "demo/gone fail\ndemo/lacking fail  # ticket 7\ndemo/wrong fail  # ticket 8\n"
    box.write("known.txt", text)
    for part in (["demo/good"], ["--shard", "1/5"]):
        box.run(*UPDATE, *part)
        assert box.read("known.txt") == text
    box.run(*UPDATE)
    assert box.read("known.txt").startswith("demo/lacking unsupported  # ticket 7\n")


def test_a_retried_pass_is_flaky_and_needs_an_entry(box):
    box.case("shaky")
    box.case("wrong", "raise")
    mark = f"'{box.root}/mark'"
    ruby = box.wrapper(f'case "$1" in *shaky.rb) rmdir {mark} || {{ mkdir {mark}; exit; }}; esac')
    assert box.verdicts("--retries", "2", ruby=ruby) == {"shaky": "flaky", "wrong": "wrong ending"}
    assert box.run("--retries", "1", "demo/shaky", ruby=ruby).returncode == 1
    box.run("--retries", "1", *UPDATE, ruby=ruby)
    assert "demo/shaky flaky" in box.read("known.txt")
    assert [box.run(*GATE, ruby=ruby).returncode for _ in range(2)] == [0, 0]


@given(
    st.dictionaries(names, st.builds(Entry, st.sampled_from(SHORTFALLS), st.just("why"))),
    st.dictionaries(names, st.sampled_from(Verdict), min_size=1),
)
def test_an_update_makes_the_run_green_and_touches_nothing_else(entries, verdicts):
    results = tuple(Result(case, "r", v, Standing.FAILED) for case, v in verdicts.items())
    run = Run("ruby", "4.0", len(results), "", results=results)
    updated = updated_baseline(Baseline(entries), run)
    assert against(updated, "name", run).green
    assert updated_baseline(updated, run) == updated
    for case, entry in entries.items():
        if case not in verdicts:
            assert updated.entries[case] == entry
        elif case in updated.entries:
            assert updated.entries[case].reason == "why"


def test_shards_merge_into_the_whole_run(box):
    box.mixed_cases()
    for index in "12":
        box.run("--shard", f"{index}/2", "--json", f"{index}.json")
    merged = box.rubric("merge", "2.json", "1.json", "--format", "tap")
    assert (merged.returncode, merged.stdout) == (1, box.run("--format", "tap").stdout)
    assert box.rubric("merge", "1.json", "2.json", *UPDATE).returncode == 0
    assert box.run(*GATE).returncode == 0

    box.run("--shard", "2/2", "--json", "other.json", "demo/good", "demo/wrong")
    box.write("cut.json", box.read("1.json")[:-9])
    box.write("odd.json", json.dumps({**json.loads(box.read("1.json")), "results": [5]}))
    for files, cause in {
        ("1.json",): "shard 2/2 is missing",
        ("1.json", "1.json", "2.json"): "shard 1/2 is given twice",
        ("1.json", "other.json"): "different selections",
        ("cut.json",): "cut.json:4: not JSON",
        ("odd.json",): "not the output of",
    }.items():
        done = box.rubric("merge", *files)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_compare_fails_on_a_regression(box):
    box.mixed_cases()
    box.run("--json", "old.json")
    box.case("good", "raise")
    box.case("wrong")
    box.run("--json", "new.json")
    done = box.rubric("compare", "old.json", "new.json")
    assert done.returncode == 1
    assert "REGRESSED demo/good: pass -> fail" in done.stdout
    assert "FIXED demo/wrong: fail -> pass" in done.stdout
    assert box.rubric("compare", "old.json", "old.json").returncode == 0
