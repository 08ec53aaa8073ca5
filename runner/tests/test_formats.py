"""Expected files, case headers, chapters, baselines and profiles."""

import re
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubric import editions
from rubric.baseline import load_baseline
from rubric.cases import load_case
from rubric.errors import InputError
from rubric.escaping import as_text, printable
from rubric.expected import parse_expected
from rubric.files import read_lines
from rubric.process import Cue
from rubric.profiles import load_profiles
from rubric.rules import Level, load_chapter
from support import CHAPTER, SAVINGS

EDITS = list(SAVINGS.values())


def failing_at(line, cause):
    return pytest.raises(InputError, match=rf"file\.\w+:{line}: .*{re.escape(cause)}")


@given(st.binary() | st.text().map(str.encode))
def test_printable_text_has_no_control_characters(data):
    assert re.sub("[\n\t]", "", printable(as_text(data))).isprintable()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no 'ending:'"),
        ("ending: exit 0", 1, "start with 'origin"),
        ("origin: recorded\n| early", 2, "after its 'ending:'"),
        ("origin: recorded\nending: exit 256", 2, "not an ending"),
        ("origin: recorded\nending: signal QUIET", 2, "unknown signal"),
        ("origin: recorded\nending: exit 0\nplain", 3, "expected 'ending:'"),
        ("origin: recorded\nending: exit 0\n|tight", 3, "a space"),
        ('origin: recorded\nending: exit 0\n> "\\q"', 3, "malformed"),
        ("origin: recorded\nending: exit 0\nending: exit 1", 3, "needs 'origin: derived'"),
    ],
)
def test_broken_expected_file(text, line, cause):
    with failing_at(line, cause):
        parse_expected(text.splitlines(), "file.out")


def test_text_that_is_not_utf8_is_rejected_by_line(box):
    with failing_at(2, "not UTF-8"):
        read_lines(box.write("file.txt", b"fine\ncaf\xe9\n"))


def test_header(box):
    source = """\
# frozen_string_literal: true
# exit: the title may hold a colon.
# Note: so may prose.
# rules: a.one b.two-words
# requires: at_exit GC.stat Kernel#binding exit!
# editions: 3.4+ classic
# args: -r '{dir}/a b.rb'
# env: A='1 2'
# stdin: "x\\n"
# signal: INT after ready
# signal: TERM after go on
puts 1
# timing: gc
"""
    case = load_case("a/file", str(box.write("file.rb", source.encode() + b"'\xff'")))
    assert case.title == "exit: the title may hold a colon."
    assert case.rules == ("a.one", "b.two-words")
    assert case.requires == ("at_exit", "GC.stat", "Kernel#binding", "exit!")
    assert case.editions == ("classic", "3.4", "4.0")
    assert case.expand(case.args) == ["-r", f"{box.root}/a b.rb"]
    assert (case.env, case.stdin, case.timing) == (("A=1 2",), b"x\n", None)
    assert case.signal == (Cue(signal.SIGINT, b"ready"), Cue(signal.SIGTERM, b"go on"))


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("require: Thread", "did you mean 'requires'"),
        ("Rules: a.c", "given twice"),
        ("rules: a.c", "given twice"),
        ("requires: a, b", "separate several with spaces"),
        ("editions: 2.7", "unknown edition"),
        ("args: 'open", "No closing quotation"),
        ("env: PLAIN", "NAME=VALUE"),
        ("stdin: 5", "JSON string"),
        ("signal: INT", "NAME after LINE"),
        ("stderr: (", "unterminated"),
        ("timing: clock", "only value"),
        ("argv:", "missing"),
    ],
)
def test_broken_header(box, field, cause):
    with failing_at(3, cause):
        load_case("a/file", str(box.write("file.rb", f"# Title.\n# rules: a.b\n# {field}\n")))


def test_past_a_blank_line_only_exact_keys_count(box):
    source = b"# Title.\n# rules: a.b\n\n# note: caf\xe9\n# Args: prose\n  # stderr: boom\nputs 1\n"
    case = load_case("a/file", str(box.write("file.rb", source)))
    assert (case.stderr.pattern, case.args) == ("boom", ())


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("# Title.\n# rules: a.b\n".encode("utf-16"), 1, "not UTF-8"),
        (b"\xef\xbb\xbf# Title.\n#\xe9\n# rules: a.b\n", 2, "not UTF-8"),
        (b"# Title.\r# rules: a.b\rputs 1\r", 1, "CR alone"),
    ],
)
def test_a_case_that_ruby_would_misread_is_refused(box, source, line, cause):
    with failing_at(line, cause):
        load_case("a/file", str(box.write("file.rb", source)))


@pytest.mark.parametrize("edit", EDITS[1:])
def test_chapter(box, edit):
    text = CHAPTER + (
        "It goes on.\n\n```ruby\n### not.a-rule\n```\n\n**Editions.**\n\n"
        "- `3.1`, `3.2`: it was\n  quiet.\n- `3.4+`: it is loud.\n\n## Next\n\n- a list\n"
    )
    [rule] = load_chapter(box.write("demo.md", edit(text))).rules
    assert (rule.id, rule.level, rule.line) == ("demo.prints", Level.REQUIRED, 3)
    assert rule.statement == "A program prints what it is told to. It goes on."
    notes = [rule.notes_on(edition) for edition in ("classic", "3.3", "4.0")]
    assert notes == [["it was quiet."], [], ["it is loud."]]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("### other.rule\nLevel: open\n\nSo.", 2, "is a rule id"),
        ("### file.a\n\nLevel: must\n\nSo.", 4, "expected 'Level:'"),
        ("### file.a\nLevel: open\n", 3, "no statement"),
        ("### file.a\nLevel: open\nSo.\n" * 2, 5, "already on line 2"),
        ("```ruby\n### file.a", 2, "never closed"),
        ("### file.a\nLevel: open\nSo.\n**Editions.**\n- 3.1: no", 6, "starts with its editions"),
        ("### file.a\nLevel: open\nSo.\n**Editions.**\n- `2.0`: no", 6, "unknown edition"),
    ],
)
def test_broken_chapter(box, text, line, cause):
    with failing_at(line, cause):
        load_chapter(box.write("file.md", f"# Title\n{text}"))


@pytest.mark.parametrize("edit", EDITS)
def test_baseline_is_sorted_and_keeps_its_comments(box, edit):
    text = "# Ours.\nb/z fail # see #12\n# About a.\n  a/z\tunsupported\n"
    written = load_baseline(box.write("file.txt", edit(text))).text()
    assert written == "# Ours.\n# About a.\na/z unsupported\nb/z fail  # see #12\n"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("a/c", "expected"), ("a/c fails", "did you mean 'fail'"), ("a/b flaky", "already listed")],
)
def test_broken_baseline(box, entry, cause):
    with failing_at(2, cause):
        load_baseline(box.write("file.txt", f"a/b fail\n{entry}\n"))


def test_config_overrides_a_profile_key_by_key(box):
    profile = load_profiles(box.write("file.toml", "[profile.jruby]\ntimeout = 5\n"))["jruby"]
    assert (profile.timeout, profile.args) == (5, ("--debug", "-X+O"))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("timeout = -1", "positive number"),
        ("timeout = true", "positive number"),
        ("args = '-w'", "list of strings"),
        ("arg = []", "did you mean 'args'"),
        ("timeout = = 1", "Invalid value"),
        ("[profiles.x]", "[profile.NAME]"),
    ],
)
def test_broken_config(box, entry, cause):
    with failing_at(4, cause):
        load_profiles(box.write("file.toml", f"[profile.a]\ntimeout = 1\n[profile.b]\n{entry}\n"))


def test_edition_for_a_version():
    versions = ["1.9.3", "2.7.8", "3.1", "3.4.8", "3.5.0", "3.10.0", "4.2.0", ""]
    chosen = ["classic", "3.1", "3.1", "3.4", "4.0", "4.0", "4.0", "4.0"]
    assert [editions.for_version(version) for version in versions] == chosen
