"""A misbehaving Ruby costs one case, and leaves nothing behind."""

import json
import os
import pty
import shutil
import signal
import subprocess
from contextlib import suppress

import pytest

from support import CRUBY, RUBRIC, is_alive

MEMORY_BUG = """
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int count, char **words) {
    volatile char *block = malloc(1);
    if (strstr(words[count - 1], "overrun")) block[1] = 0;
    puts("ruby");
}
"""


def test_misbehaviour_costs_one_case(box):
    ruby = box.wrapper("""case "$1" in
        *floods.rb) exec yes;;
        *crashes.rb) kill -SEGV $$;;
        *kills_group.rb) kill -KILL 0;;
        *litters.rb) mkdir -p a/b; touch a/b/c;;
        esac""")
    for name in ("floods", "crashes", "kills_group", "litters", "z_last"):
        box.case(name)
    box.env["TMPDIR"] = str(box.write("tmp/keep", "").parent)
    assert box.verdicts(ruby=ruby) == {
        "floods": "output flood",
        "crashes": "crash",
        "kills_group": "wrong ending",
        "litters": "pass",
        "z_last": "pass",
    }
    assert os.listdir(box.root / "tmp") == ["keep"]


@pytest.mark.parametrize("hang", ["sleep 600", "exec >&- 2>&-; sleep 600", "sleep 600 &"])
def test_a_hang_is_a_time_out(box, hang):
    box.write("rubric.toml", "[profile.mruby]\ntimeout = 0.1\n")
    box.case("hangs")
    assert box.verdicts(ruby=box.wrapper(hang)) == {"hangs": "time-out"}


def test_children_and_daemons_are_killed(box):
    code = f"""
        [false, true].each do |daemon|
          reader, writer = IO.pipe
          pid = fork {{ Process.setsid if daemon; [STDOUT, STDERR].each {{ _1.reopen(IO::NULL) }}
                        writer.close; sleep }}
          writer.close
          reader.read
          File.write("{box.root}/pids", "#{{pid}} ", mode: "a")
        end"""
    box.case("forks", code, "")
    assert box.verdicts(ruby=CRUBY) == {"forks": "pass"}
    assert [is_alive(pid) for pid in box.read("pids").split()] == [False, False]


@pytest.mark.parametrize("jobs", ["-j1", "-j2"])
def test_a_case_finds_nothing_of_the_one_before(box, jobs):
    ruby = box.wrapper(f"""
        [ "$(stat -c %a .)$(ls -A)" = 700 ] || echo "a used folder"
        [ "$(stat -c %Y .)" -gt 9 ] || echo "an old folder"
        daemon='{box.root}'/daemon-of-$PPID
        [ -f "$daemon" ] && kill -0 "$(cat "$daemon")" && echo "a daemon"
        case "$1" in
          *litters*) touch .hidden;;
          *locks*) chmod 500 .;;
          *dates*) touch -d @1 .;;
          *removes*) rmdir "$PWD";;
          *haunts*) setsid sleep 600 >&- 2>&- & echo $! > "$daemon";;
        esac""")
    for name in ("litters", "locks", "dates", "removes", "haunts"):
        for copy in "ab":
            box.case(f"{name}_{copy}")
    assert set(box.verdicts(jobs, ruby=ruby).values()) == {"pass"}


def test_a_killed_worker_is_a_faulty_run(box):
    box.case("a")
    box.case("b")
    box.env["TMPDIR"] = str(box.root)
    done = box.run("-j2", ruby=box.wrapper('case "$1" in *b.rb) kill -KILL $PPID;; esac'))
    assert (done.returncode, done.stderr) == (2, "rubric: a worker of the runner was killed\n")


def test_an_interrupt_ends_the_workers_and_their_cases(box):
    started = box.root / "started"
    os.mkfifo(started)
    ruby = box.wrapper(f"echo $$ $PPID > '{started}'; exec sleep 600")
    box.case("a")
    box.case("b")
    box.env["TMPDIR"] = str(box.write("tmp/keep", "").parent)
    words = [*RUBRIC, "run", "--suite", ".", "--ruby", ruby, "-j2"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with (
        open(os.open(started, os.O_RDWR)) as news,
        subprocess.Popen(words, cwd=box.root, env=box.env, **options) as runner,
    ):
        pids = (news.readline() + news.readline()).split()
        os.killpg(runner.pid, signal.SIGINT)  # As a terminal does.
        assert runner.communicate()[1] == b""
    assert runner.returncode == 130
    assert [is_alive(pid) for pid in pids] == [False] * 4
    assert os.listdir(box.root / "tmp") == ["keep"]


def test_a_case_inherits_nothing(box):
    box.env["RUBYOPT"] = "-rnothing"
    box.case("signals", 'p trap("HUP", "DEFAULT"), trap("USR1", "DEFAULT")', '| "DEFAULT"\n' * 2)
    box.case("folder", 'p Dir.children("."), Dir.pwd == ENV["HOME"]', "| []\n| true\n")
    box.case("descriptor", 'p File.exist?("/dev/fd/9"), STDIN.read', '| false\n| ""\n')
    shell = ["sh", "-c", 'trap "" HUP USR1 CHLD; echo typed | "$@" 9</dev/null', "-"]
    done = box.execute(*shell, *RUBRIC, "run", "--suite", ".", "--ruby", CRUBY)
    assert "3 cases: 3 pass" in done.stdout, done.stdout


def test_signals_are_sent_in_turn_after_their_markers(box):
    code = """\
# signal: TERM after ready
$stdout.sync = true
queue = Queue.new
trap("USR1") { queue << "caught" }
puts "not ready", "ready"
Thread.new { sleep }
puts queue.pop, "ready"
sleep"""
    output = "| not ready\n| ready\n| caught\n| ready\n"
    box.case("cued", code, output, "signal TERM", signal="USR1 after ready")
    assert box.verdicts(ruby=CRUBY) == {"cued": "pass"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_stops_the_run_and_reports_what_ran(box, number):
    started = box.root / "started"
    os.mkfifo(started)
    ruby = box.wrapper(f"""case "$1" in *b.rb) echo $$ > '{started}'; exec sleep 600;; esac""")
    for name in "abc":
        box.case(name)
    words = [*RUBRIC, "run", "--suite", ".", "--ruby", ruby, "-j1", "--format", "json"]
    words += ["--timeout", "600", "--baseline", "new.txt", "--update-baseline"]
    with subprocess.Popen(words, cwd=box.root, env=box.env, stdout=subprocess.PIPE) as runner:
        sleeper = started.read_text()
        runner.send_signal(number)
        report = json.load(runner.stdout)
    assert runner.returncode == 130
    assert (report["interrupted"], report["green"]) == (True, False)
    assert [result["case"] for result in report["results"]] == ["demo/a"]
    assert not is_alive(sleeper)
    assert not (box.root / "new.txt").exists()


def test_the_progress_bar_stays_out_of_the_results(box):
    box.case("a")
    box.case("b")
    box.env["TERM"] = "xterm"
    screen, terminal = pty.openpty()
    words = ["run", "--suite", ".", "--ruby", box.wrapper("sleep 0.15"), "-j1", "--format", "tap"]
    done = subprocess.run(
        [*RUBRIC, *words], cwd=box.root, env=box.env, stdout=subprocess.PIPE, stderr=terminal
    )
    os.close(terminal)
    drawn = b""
    with suppress(OSError), open(screen, "rb", buffering=0) as file:
        while piece := file.read(4096):
            drawn += piece
    assert b"1/2" in drawn
    assert done.stdout.endswith(b"\nok 1 - demo/a\nok 2 - demo/b\n")


@pytest.mark.skipif(not shutil.which("valgrind"), reason="Valgrind is not installed")
def test_valgrind_finds_a_memory_error_behind_correct_output(box):
    box.execute("gcc", "-g", "-xc", "-", "-o", "buggy", input=MEMORY_BUG, check=True)
    box.case("clean", output="| ruby\n")
    box.case("overrun", output="| ruby\n")
    results = box.results("--valgrind", ruby="./buggy")
    assert results["clean"]["verdict"] == "pass"
    assert results["overrun"]["evidence"]["fault"] == "memory error"
    assert "Invalid write of size 1" in results["overrun"]["evidence"]["log"]

    box.write("known.supp", "{\nknown\nMemcheck:Addr1\nfun:main\n}\n")
    words = ["--valgrind", "--suppressions", "known.supp", "demo/overrun"]
    assert box.verdicts(*words, ruby="./buggy") == {"overrun": "pass"}
    box.write("known.supp", "nonsense\n")
    assert box.run(*words, ruby="./buggy").returncode == 2
