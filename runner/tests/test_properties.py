"""Properties of the three formats that people write. `make fuzz-formats` tries them at length.

For each: what is written reads back the same, however it was saved; and any bytes give either a
value or an error that names the file, a line of it, and a cause.
"""

import json
import re
import shlex
import signal
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rubric.baseline import SHORTFALLS, Baseline, Entry, load_baseline
from rubric.cases import Case, load_case
from rubric.editions import EDITIONS
from rubric.errors import InputError
from rubric.expected import Allowed, Expected, Origin, load_expected
from rubric.outcome import Exited, Signalled, signal_name
from rubric.process import Cue
from support import SAVINGS

pytestmark = pytest.mark.filterwarnings("error")

AWKWARD = [*"\n\r \t\0\f\x1c\x85\xa0\u2028\ufeff|>\"'\\#:/-éſİ٣", "x41", "\r\n", "9" * 5000]


def some_of(pieces, **sizes):
    return st.lists(st.sampled_from(pieces), **sizes)


def texts(*pieces):
    return st.text(max_size=12) | some_of([*pieces, *AWKWARD], max_size=8).map("".join)


def as_one_line(text):
    return re.sub(r"[\r\n\0]", " ", text).strip()


lines = texts().map(as_one_line)
signals = st.integers(1, signal.NSIG - 1)
savings = some_of(list(SAVINGS.values()), max_size=3, unique=True)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("properties") / "sample"


def save(file, text, ways):
    for way in SAVINGS.values():
        if way in ways:
            text = way(text)
    file.write_bytes(text.encode())


@st.composite
def damaged(draw, sound, pieces):
    """A sound file with a few stretches replaced by pieces of its own syntax, or by any bytes."""
    data = draw(sound).encode()
    patches = texts(*pieces).map(str.encode) | st.binary(max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(patches) + data[at + draw(st.integers(0, 12)) :]
    return data


def value_or_clear_error(load, file, data):
    file.write_bytes(data)
    try:
        return load(file)
    except InputError as error:
        place = re.match(rf"{re.escape(str(file))}:([0-9]+): \S", str(error))
        assert place, error
        assert 1 <= int(place[1]) <= max(1, len(data.splitlines())), error
        return None


# Case headers

words = st.lists(texts().map(as_one_line), max_size=3).map(tuple)
cases = st.builds(
    Case,
    id=st.just("a/b"),
    path=st.just(""),
    title=lines.map(lambda text: f"It shows {text}".strip()),
    rules_line=st.just(0),
    rules=some_of(["a.b", "exit.handler-status", "gc.x_1"], min_size=1, max_size=3).map(tuple),
    requires=some_of(["Thread", "GC.stat", "Kernel#binding", "exit!"], max_size=3).map(tuple),
    editions=st.sets(st.sampled_from(EDITIONS), min_size=1).map(
        lambda chosen: tuple(edition for edition in EDITIONS if edition in chosen)
    ),
    args=words,
    argv=words,
    env=words.map(lambda values: tuple(f"A_1={value}" for value in values)),
    stdin=texts().map(lambda text: text[:4000].encode()),
    signal=st.lists(st.builds(Cue, signals, lines.filter(bool).map(str.encode)), max_size=2).map(
        tuple
    ),
    stderr=st.none() | lines.map(lambda text: re.compile(f"^{re.escape(text)}$", re.MULTILINE)),
    timing=st.sampled_from([None, "gc"]),
)
HEADER_PIECES = [
    *("\n# ", "\n\n# ", "rules: ", "Rules:", "requires: ", "editions: ", "args: ", "env: "),
    *('stdin: "', "signal: ", " after ", "stderr: ", "\n# stderr: ", "timing: ", "3.3+", "\\ud800"),
    *("(", ")", "[", "]", "{", "}", "(?", "(?P<", "(?i)", "(?L)", "(?(", "\\N{", "*", "--", "(" * 999),
]  # fmt: skip


def header(case):
    fields = [
        ("rules", " ".join(case.rules)),
        ("requires", " ".join(case.requires)),
        ("editions", " ".join(case.editions)),
        *((key, shlex.join(getattr(case, key))) for key in ("args", "argv", "env")),
        ("stdin", json.dumps(case.stdin.decode())),
        *(("signal", f"{signal_name(c.signal)} after {c.marker.decode()}") for c in case.signal),
        ("stderr", case.stderr and case.stderr.pattern),
        ("timing", case.timing),
    ]
    return f"# {case.title}\n" + "".join(f"# {key}: {value}\n" for key, value in fields if value)


def load_sample(file):
    return replace(load_case("a/b", str(file)), path="", rules_line=0)


@given(cases, st.sampled_from(["", "puts 1\n# timing: never\n"]), savings)
def test_header_reads_back(file, case, code, ways):
    save(file, header(case) + code, ways)
    assert load_sample(file) == case


@given(st.binary() | damaged(cases.map(header), HEADER_PIECES))
@example(b"# T\n# rules: a.b\n# stderr: a{99999999999999999999}")
@example(b"# T\n# rules: a.b\n# stderr: " + b"(" * 999)
@example(b"# T\n# rules: a.b\n# stderr: [[a]")
@example(b"# T\n# rules: a.b\n# signal: INT after \0")
def test_header_of_any_bytes(file, data):
    if case := value_or_clear_error(load_sample, file, data):
        assert case.title
        assert case.rules
        for word in (*case.args, *case.argv, *case.env, *(c.marker.decode() for c in case.signal)):
            assert b"\0" not in word.encode(), "it could not be passed to a program"


# Expected files

endings = st.integers(0, 255).map(Exited) | signals.map(signal_name).map(Signalled)
outputs = st.binary() | texts("ending: exit 1\n", "origin: ").map(str.encode)
allowed = st.builds(Allowed, endings, outputs)
expectations = st.builds(Expected, st.just(Origin.RECORDED), st.tuples(allowed)) | st.builds(
    Expected, st.just(Origin.DERIVED), st.lists(allowed, min_size=1, max_size=3).map(tuple)
)
EXPECTED_PIECES = [
    *("\norigin: ", "derived", "recorded", "\nending: ", "exit ", "signal ", "SIG", "INT", "256"),
    *("\n| ", '\n> "', "\\x", "\\xZZ", "\\n", "0"),
]


@given(expectations, savings)
@example(Expected(Origin.RECORDED, (Allowed(Signalled("35"), b"\n\n a \n\xff"),)), [])
def test_expected_reads_back(file, expected, ways):
    save(file, expected.text(), ways)
    assert load_expected(file) == expected


@given(st.binary() | damaged(expectations.map(Expected.text), EXPECTED_PIECES))
def test_expected_of_any_bytes(file, data):
    if expected := value_or_clear_error(load_expected, file, data):
        file.write_bytes(expected.text().encode())
        assert load_expected(file) == expected


# Baselines

comments = st.lists(lines.map(lambda text: f"# {text}".strip()), max_size=2).map(tuple)
case_ids = some_of(["a", "B", "gc", "x-1", "_"], min_size=2, max_size=3).map("/".join)
entries = st.builds(Entry, st.sampled_from(SHORTFALLS), lines, comments)
baselines = st.builds(Baseline, st.dictionaries(case_ids, entries, max_size=4), comments)
BASELINE_PIECES = ["\na/b ", "a/B", " fail", "FLAKY", "  # ", "\n#", "auto: "]


def without_comments(baseline):
    """Comments above the first entry read back as part of the heading."""
    return {case: replace(entry, comments=()) for case, entry in baseline.entries.items()}


@given(baselines, savings)
@example(Baseline({"a/b": Entry("fail", "one\u2028line\fstill")}), [])
def test_baseline_reads_back(file, baseline, ways):
    save(file, baseline.text(), ways)
    again = load_baseline(file)
    assert (without_comments(again), again.text()) == (without_comments(baseline), baseline.text())


@given(st.binary() | damaged(baselines.map(Baseline.text), BASELINE_PIECES))
def test_baseline_of_any_bytes(file, data):
    if baseline := value_or_clear_error(load_baseline, file, data):
        file.write_bytes(baseline.text().encode())
        again = load_baseline(file)
        assert without_comments(again) == without_comments(baseline)
        assert again.text() == baseline.text()
