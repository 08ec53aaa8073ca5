"""Other tools read the same totals that `rubric run` reports."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml
from junitparser import JUnitXml

from rubric.escaping import printable
from support import CHAPTER, RUBRIC

KNOWN = "demo/lacking unsupported  # later\ndemo/undecided inconclusive\ndemo/wrong fail\n"
OUTDATED = KNOWN + "demo/good fail\ndemo/gone fail\n"
COUNT_TAP = """
    use TAP::Parser;
    my $tap = TAP::Parser->new({tap => do { local $/; <STDIN> }});
    my $blocks = 0;
    while (my $line = $tap->next) { $blocks++ if $line->is_yaml; die if $line->is_unknown }
    die $tap->parse_errors if $tap->parse_errors;
    print join " ", $tap->tests_run, 0 + $tap->failed, $tap->skipped + $tap->todo, $blocks;
"""
SERVE_ONCE = """
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver
socketserver.execmodel = get_execmodel("thread")
listener = socketserver.bind_and_listen("127.0.0.1:0", socketserver.execmodel)
print(listener.getsockname()[1], flush=True)
socketserver.startserver(listener, loop=False)
"""
JUNIT_ATTRIBUTES = {
    "testsuites": "name tests failures errors time",
    "testsuite": "name tests failures errors skipped time",
    "testcase": "name classname time",
    **dict.fromkeys(("failure", "error", "skipped"), "message type"),
}
"""Of those that we use, the ones that the strictest common schema, junit-10.xsd, allows."""
FORGER = 'puts "...", "  ...", "ok 2", "Bail out!", "", "---", "1..0"'
HOSTILE = "]]> <a b='&'> \\# SKIP \\ ::error::x ##[error]x \x01\x7f\ufffe"


def junit_totals(path):
    document = JUnitXml.fromfile(str(path))
    cases = [case for suite in document for case in suite]
    kinds = [type(result).__name__ for case in cases for result in case.result]
    assert sum(suite.tests for suite in document) == len(cases)
    return len(cases), kinds.count("Failure"), kinds.count("Skipped")


@pytest.mark.parametrize(
    ("baseline", "totals"), [(None, (5, 2, 1)), (KNOWN, (5, 0, 3)), (OUTDATED, (6, 2, 3))]
)
def test_prove_junit_and_pytest_agree(box, baseline, totals):
    """The totals are tests, failures, and tests that are skipped or expected to fail."""
    box.mixed_cases()
    box.case("of_another_edition", editions="4.0")
    gate = ["--baseline", box.write("known.txt", baseline).name] if baseline else []
    run = box.run("--format", "tap", "--junit", "run.xml", *gate)
    assert run.returncode == bool(totals[1])
    assert junit_totals(box.root / "run.xml") == totals

    counted = box.execute("perl", "-e", COUNT_TAP, input=run.stdout, check=True).stdout.split()
    assert tuple(map(int, counted[:3])) == totals
    assert int(counted[3]) >= 2, "diagnostics are read as YAML"
    proved = box.execute("prove", "--exec", "cat", box.write("run.tap", run.stdout))
    assert (proved.returncode, f"Tests={totals[0]}," in proved.stdout) == (run.returncode, True)

    assert box.pytest("--ruby", "mruby", "--junitxml=py.xml", *gate).returncode == run.returncode
    assert junit_totals(box.root / "py.xml") == totals


@pytest.fixture
def hostile(box):
    """A known failure and an unsupported case, with awkward text wherever a user can put any."""
    box.write("spec/demo.md", CHAPTER.replace("A program", f"{HOSTILE} ![a](https:a) A program"))
    box.write("cases/demo/known.rb", f"# ::add-mask::{HOSTILE}\n# rules: demo.prints\n{FORGER}")
    box.write("expected/demo/known.out", "origin: recorded\nending: exit 0\n")
    box.case("lacking", requires="Object#<\x01>")
    box.write("known.txt", f"demo/known fail  # {HOSTILE}\n")
    return box


def test_text_stays_text_in_tap(hostile):
    tap = hostile.run("--format", "tap", "--baseline", "known.txt").stdout
    assert hostile.execute("perl", "-e", COUNT_TAP, input=tap, check=True).stdout == "2 1 1 2"
    reason = re.search(r"^not ok 1 - demo/known # TODO ((?:\\[\\#]|[^\\#\n])*)$", tap, re.M)[1]
    result = hostile.results("--baseline", "known.txt")["known"]
    assert re.sub(r"\\(.)", r"\1", reason) == result["reason"] == printable(HOSTILE)
    block = yaml.safe_load(re.search(r"^  ---\n(.*?)^  \.\.\.$", tap, re.M | re.S)[1])
    for key in ("statement", "detail", "command", "diff"):
        assert block[key].rstrip("\n") == result["evidence"][key]


def test_a_stored_name_cannot_start_a_line_of_tap(box):
    box.case("good")
    box.write("run.json", box.run("--format", "json").stdout.replace("good", r"a\nBail out! # x"))
    tap = box.rubric("merge", "run.json", "--format", "tap").stdout
    assert tap.splitlines()[3:] == [r"ok 1 - demo/a\\nBail out! \# x"]


@pytest.mark.parametrize("gate", [[], ["--baseline", "known.txt"]])
def test_text_stays_text_in_junit_and_the_schema_is_kept(hostile, gate):
    root = ElementTree.fromstring(hostile.run("--format", "junit", *gate).stdout)
    for element in root.iter():
        assert element.keys() and set(element.keys()) <= set(JUNIT_ATTRIBUTES[element.tag].split())
    [told] = root.find("testsuite/testcase")
    assert printable(HOSTILE) in (told.text or told.get("message"))


def test_text_is_no_command_to_github(hostile):
    log = hostile.run("--format", "github").stdout
    obeyed = re.sub(r"^::stop-commands::(\w+)\n.*?^::\1::$", "", log, flags=re.M | re.S)
    lines = [line for line in obeyed.splitlines() if re.search(r"^\s*::|##\[", line)]
    assert [line.partition("=")[0] for line in lines] == ["::error file"] * 2


def test_text_stays_text_in_the_site(hostile):
    hostile.run("--json", "run.json")
    hostile.rubric("report", "run.json", "--output", "site")
    pages = "".join(path.read_text() for path in (hostile.root / "site").glob("*.html"))
    assert "&lt;a b=" in pages
    assert not re.search(r'<a b=|src="https', pages)


def test_prove_runs_one_test_per_case(box):
    box.case("good")
    box.case("wrong", "raise")
    box.case("of_another_edition", editions="4.0")
    paths = box.rubric("list", "--ruby", "mruby", "--paths").stdout
    command = " ".join([*RUBRIC, "run --suite . --ruby mruby --format tap"])
    report = box.execute("prove", "--exec", command, "-", input=paths).stdout
    assert re.search(r"cases/demo/good.rb \.+ ok", report)
    assert "Files=2, Tests=2," in report
    assert "Result: FAIL" in report


def test_github_annotations_are_one_escaped_line_each(box):
    box.case("wrong", 'puts "::error::100%"')
    commands = re.findall(r"^ *::.*", box.run("--format", "github").stdout, re.MULTILINE)
    assert len(commands) == 1
    assert commands[0].startswith("::error file=cases/demo/wrong.rb,title=demo/wrong%3A fail")
    assert "%0A+| ::error::100%25%0A" in commands[0]


def test_pytest_selects_by_keyword_marker_and_last_failure(box):
    box.mixed_cases()
    box.case("timed", timing="gc")
    box.write("cases/demo/_fixtures/helper.rb", "")

    def summary(*words):
        return box.pytest("--ruby", "mruby", *words).stdout.splitlines()[-1]

    assert summary("-k", "good and demo.prints").startswith("2 passed, 4 deselected")
    assert summary("-m", "gc_timing and required and smoke").startswith("1 passed, 5 deselected")
    assert summary("-n", "2").startswith("2 failed, 3 passed, 1 skipped")
    assert summary("--lf").startswith("2 failed, 4 deselected")


def test_pytest_reports_a_faulty_run(box):
    box.case("good")
    done = box.pytest("--ruby", "true")
    assert (done.returncode, "does not run Ruby" in done.stdout) == (2, True)
    box.write("cases/demo/broken.rb", "puts 1\n")
    done = box.pytest("--ruby", "mruby")
    assert (done.returncode, "broken.rb:1: the header has no" in done.stdout) == (2, True)


def test_pytest_runs_cases_through_a_socket_gateway(box, tmp_path):
    box.mixed_cases()
    remote = tmp_path / "remote"
    remote.mkdir()
    words = [sys.executable, "-c", SERVE_ONCE]
    with subprocess.Popen(words, cwd=remote, env=box.env, stdout=subprocess.PIPE) as server:
        try:
            gateway = f"socket=127.0.0.1:{int(server.stdout.readline())}"
            done = box.pytest("--ruby", "mruby", "-d", "--tx", gateway, "--rsyncdir", box.root)
        finally:
            server.kill()
    assert "2 failed, 2 passed, 1 skipped" in done.stdout, done.stdout + done.stderr
    assert f"{remote}/" in done.stdout, "the failing case ran from the worker's copy"
