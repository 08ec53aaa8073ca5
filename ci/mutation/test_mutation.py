"""The mutants of small C programs, compiled and run, and the rules of the gate."""

import subprocess
from pathlib import Path

import pytest

from mutation import sites
from mutation.sites import find_mutants, rewrite
from mutation.survivors import parse_survivors, shortfalls
from rubric.errors import RubricError

HERE = Path(__file__).parent

PROGRAM = """
#include <stdio.h>

static int clamp(int value, int limit) {
    int *unused = NULL; // if (a comment) is not code;
    if (value > limit && limit) return limit;
    else value += 2;
    return value;
}

int main(void) {
    printf("%d %d;", clamp(9, 5), clamp(3, 5));
}
"""


def changes(body: str) -> list[str]:
    mutants = find_mutants("a.c", f"void f(void) {{ {body} }}")
    return [mutant.key.removeprefix("a.c f: ") for mutant in mutants]


def test_each_mutant_of_one_binary_does_what_its_key_says(tmp_path: Path) -> None:
    mutants = [mutant for mutant in find_mutants("a.c", PROGRAM) if " clamp: " in mutant.key]
    source, binary, reach = tmp_path / "a.c", tmp_path / "a", tmp_path / "reach"
    source.write_text(rewrite(PROGRAM, list(enumerate(mutants))))
    switch = HERE / "switch.c"
    subprocess.run(["cc", "-include", HERE / "switch.h", source, switch, "-o", binary], check=True)

    def output(**env: str) -> str:
        return subprocess.check_output([binary], env=env, text=True)

    assert {m.key: output(RUBRIC_MUTANT=str(n)) for n, m in enumerate(mutants)} == {
        "a.c clamp: negate value > limit": "11 5;",
        "a.c clamp: negate limit": "11 5;",
        "a.c clamp: drop if (value > limit && limit) return limit": "9 5;",
        "a.c clamp: drop value += 2": "5 3;",
        "a.c clamp: swap value += <2>": "5 6;",
    }
    reach.write_bytes(bytes(len(mutants) + 1))
    assert output(RUBRIC_REACH=str(reach)) == "5 5;"
    assert list(reach.read_bytes()) == [1] * len(mutants) + [0]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Class *a = b, c[2];", []),
        ("static int a = 1; enum { B = 2 }; Pair c = {0};", []),
        ("int a = b ? c ? d : e : f;", ["negate b", "negate c"]),
        ("bool a = !(b || c == d);", ["negate b", "negate c == d"]),
        ("for (; a; b++) break;", ["negate a", "drop break"]),
        ("do a(); while (b);", ["drop a()", "negate b"]),
        ("switch (a) { case 1: b(); }", ["drop b()"]),
        ("EACH_ITEM (a, b) *a = NIL;", ["drop *a = NIL", "swap *a = <NIL>"]),
        ("a(); a();", ["drop a()", "drop a() #2"]),
    ],
)
def test_sites(body: str, expected: list[str]) -> None:
    assert changes(body) == expected


def test_a_function_is_not_made_to_run_off_its_end() -> None:
    source = "int f(void) { a(); fail(); } void g(void) { b(); fail(); }"
    keys = [mutant.key for mutant in find_mutants("a.c", source, "NORETURN void g(void);")]
    assert keys == ["a.c f: drop a()", "a.c g: drop b()"]


def test_keys_survive_edits_elsewhere() -> None:
    edited = "void g(void) { value += 2; }\n" + PROGRAM.replace(" && ", "\n && // why\n")
    before = {mutant.key for mutant in find_mutants("a.c", PROGRAM)}
    assert before < {mutant.key for mutant in find_mutants("a.c", edited)}


def test_exclusions_reach_no_further_than_they_say() -> None:
    source = """
    void destroy_x(void) { a(); }
    void f(void) { x = memory_zeroed(1); explain(b); c(); if (leaks_are_checked()) d(); }
    static Value step(VM *vm, void *data) { e(NIL); return NIL; }
    """
    assert {m.key[4:]: m.exclusion for m in find_mutants("a.c", source)} == {
        "destroy_x: drop a()": sites.IN_DESTRUCTOR,
        "f: drop x = memory_zeroed(1)": None,
        "f: swap x = memory_zeroed( <1> )": sites.IN_ALLOCATION,
        "f: drop explain(b)": sites.IN_TOOL,
        "f: drop c()": None,
        "f: negate leaks_are_checked()": sites.AFTER_LEAK_CHECK,
        "f: drop d()": sites.AFTER_LEAK_CHECK,
        "step: drop e(NIL)": None,
        "step: swap e( <NIL> )": None,
        "step: swap return <NIL>": sites.IN_FILLER_RESULT,
    }


def test_survivors_need_one_reason_each() -> None:
    assert parse_survivors("# note\n\na\nb\n  one\n  two\n") == {"a": "one two", "b": "one two"}
    with pytest.raises(RubricError, match="no reason"):
        parse_survivors("a\n\nb\n  why\n")
    with pytest.raises(RubricError, match="twice"):
        parse_survivors("a\n  why\n\na\n  why\n")
    assert parse_survivors((HERE / "survivors.txt").read_text())


def test_gate() -> None:
    listed = {str(number): "why" for number in range(26)}
    keys = list(listed)
    assert shortfalls(500, keys[:25], listed, is_whole=True) == []
    assert shortfalls(500, keys, listed, is_whole=True) == ["the score is under 95%"]
    assert shortfalls(499, [], listed, is_whole=True) == ["there are fewer than 500 mutants"]
    assert shortfalls(26, keys, listed, is_whole=False) == []
    assert shortfalls(26, ["new"], listed, is_whole=False) == ["survivors that are not listed: 1"]
