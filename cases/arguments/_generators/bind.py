"""Writes cases/arguments/bind_*.rb: kinds of parameter list x forms of call.

A VM has a separate path for nearly every form of call. Each case sends the argument lists that tell
its parameter list's right and wrong bindings apart down one of those paths.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CHAPTER = Path(__file__).resolve().parent.parent

# Hash#inspect differs between editions, and is not what these cases are about.
HELPERS = """def show(value)
  return "Hash#{show(value.to_a)}" if value.is_a?(Hash)
  value.is_a?(Array) ? "[#{value.map { |item| show(item) }.join(', ')}]" : value.inspect
end
def report(label)
  puts "(#{label}) gives #{show(yield)}"
rescue ArgumentError
  puts "(#{label}) is refused"
end"""


@dataclass(frozen=True)
class Parameters:
    name: str
    title: str
    rule: str
    source: str
    result: str
    calls: tuple[str, ...]
    requires: str = ""


@dataclass(frozen=True)
class Form:
    """PARAMETERS and RESULT make the callee, and ARGUMENTS the call."""

    name: str
    title: str
    rule: str
    callee: str
    call: str
    requires: str = ""


PARAMETERS = (
    Parameters(
        "required",
        "Required parameters",
        "count",
        "a, b",
        "[a, b]",
        ("1", "1, 2", "1, 2, 3", "[1, 2]", "*[1, 2]", "1, k: 2", "1, 2, **{}"),
    ),
    Parameters(
        "optional",
        "Optional parameters",
        "defaults",
        "a = :a, b = [a]",
        "[a, b]",
        ("", "1", "nil, nil", "1, 2, 3", "[1, 2]", "*[], 1", "k: 1"),
    ),
    Parameters(
        "rest",
        "A required and a rest parameter",
        "positional",
        "a, *rest",
        "[a, rest]",
        ("", "1", "1, 2, 3", "[1, 2]", "*[1], 2, *[3]", "1, k: 2", "1, **{}"),
    ),
    Parameters(
        "post",
        "Required parameters after optional and rest ones",
        "positional",
        "a = :a, *rest, y, z",
        "[a, rest, y, z]",
        ("1", "1, 2", "1, 2, 3", "1, *[2, 3, 4], 5", "[1, 2, 3]", "1, k: 2"),
    ),
    Parameters(
        "destructured",
        "Parenthesised parameters",
        "destructuring",
        "(a, *b), c",
        "[a, b, c]",
        ("[1, 2, 3], 4", "1, 2", "[], 1", "[[1, 2], 3]", "*[[1, 2], 3]"),
    ),
    Parameters(
        "keywords",
        "A required and an optional keyword",
        "keywords",
        "k:, l: :l",
        "[k, l]",
        ("", "k: 1", "l: 2, k: 1", "l: 2", "k: 1, m: 3", "{ k: 1 }", "**{ k: 1 }, l: 2", "0, k: 1"),
    ),
    Parameters(
        "optional_and_keyword",
        "An optional parameter and a keyword",
        "keywords-are-not-hashes",
        "a, b = :b, k: :k",
        "[a, b, k]",
        ("1", "1, k: 2", "1, { k: 2 }", "1, { k: 2 }, k: 3", "k: 1", '1, "k" => 2', "*[1, { k: 2 }]"),
    ),
    Parameters(
        "keyword_rest",
        "A rest and a keyword rest parameter",
        "keywords",
        "*rest, k: :k, **more",
        "[rest, k, more]",
        ("", "1, m: 2, k: 3", '"k" => 1', "{ k: 1 }", "{ k: 1 }, **{}", "*[1], **{ m: 2 }, n: 3"),
    ),
    Parameters(
        "no_keywords",
        "A parameter and **nil",
        "keywords-are-not-hashes",
        "a, **nil",
        "[a]",
        ("1", "k: 1", "{ k: 1 }", "1, **{}", "1, k: 2"),
        "no_keywords_parameter",
    ),
    Parameters(
        "block",
        "An optional and a block parameter",
        "block-argument",
        "a = :a, &block",
        "[a, block && block.call(5)]",
        ("", "&proc { |n| n + 1 }", "1, &:to_s", "*[1], &nil", "k: 1, &:to_s"),
    ),
)

METHOD = "def take(PARAMETERS) = RESULT"
BASE = f"class Base\n  {METHOD}\nend"

FORMS = (
    Form("call", "a plain call", "positional", METHOD, "take(ARGUMENTS)"),
    Form("send", "send", "forwarding", METHOD, "send(:take, ARGUMENTS)"),
    Form("method", "Method#call", "forwarding", METHOD, "method(:take).call(ARGUMENTS)", "Method"),
    Form(
        "new",
        "Class#new",
        "forwarding",
        "class Box\n  attr_reader :bound\n  def initialize(PARAMETERS) = @bound = RESULT\nend",
        "Box.new(ARGUMENTS).bound",
    ),
    Form(
        "super",
        "an implicit super",
        "super",
        f"{BASE}\nclass Child < Base\n  def take(PARAMETERS) = super\nend",
        "Child.new.take(ARGUMENTS)",
    ),
    Form(
        "dots",
        "a method that forwards with ...",
        "forwarding",
        f"{METHOD}\ndef relay(...) = take(...)",
        "relay(ARGUMENTS)",
    ),
    Form(
        "ruby2_keywords",
        "a method_missing marked with ruby2_keywords",
        "ruby2-keywords",
        f"{BASE}\nclass Proxy\n"
        "  ruby2_keywords def method_missing(name, *all, &block) = Base.new.take(*all, &block)\nend",
        "Proxy.new.relay(ARGUMENTS)",
        "Module#ruby2_keywords",
    ),
    Form(
        "define_method",
        "a method made by define_method",
        "lambdas-are-strict",
        "class Box\n  define_method(:take) { |PARAMETERS| RESULT }\nend",
        "Box.new.take(ARGUMENTS)",
    ),
    Form(
        "lambda",
        "a call of a lambda",
        "lambdas-are-strict",
        "take = ->(PARAMETERS) { RESULT }",
        "take.call(ARGUMENTS)",
    ),
    Form(
        "proc",
        "a call of a proc",
        "procs-adapt",
        "take = proc { |PARAMETERS| RESULT }",
        "take.call(ARGUMENTS)",
    ),
    Form("yield", "yield", "procs-adapt", "", "yield(ARGUMENTS)"),
    Form(
        "instance_exec",
        "instance_exec",
        "procs-adapt",
        "take = proc { |PARAMETERS| RESULT }",
        "instance_exec(ARGUMENTS, &take)",
    ),
    Form(
        "fiber",
        "the first resume of a fiber",
        "procs-adapt",
        "take = proc { |PARAMETERS| RESULT }",
        "Fiber.new(&take).resume(ARGUMENTS)",
        "Fiber",
    ),
)

# These forms have no way to hand a block to the callee.
BLOCKLESS = ("yield", "instance_exec", "fiber")


def report(form: Form, arguments: str) -> str:
    call = form.call.replace("ARGUMENTS", arguments).replace(", )", ")").replace("(, ", "(")
    return f"report('{arguments}') {{ {call} }}"


def program(parameters: Parameters, form: Form) -> str:
    reports = [report(form, arguments) for arguments in parameters.calls]
    if form.name == "yield":
        reports = ["def run", *(f"  {r}" for r in reports), "end", "run { |PARAMETERS| RESULT }"]
    parts = [HELPERS, form.callee, *reports]
    text = "\n".join(part for part in parts if part)
    return text.replace("PARAMETERS", parameters.source).replace("RESULT", parameters.result)


def cases() -> Iterator[tuple[str, str]]:
    for parameters in PARAMETERS:
        for form in FORMS:
            if parameters.name == "block" and form.name in BLOCKLESS:
                continue
            rules = dict.fromkeys(f"arguments.{rule}" for rule in (form.rule, parameters.rule))
            requires = f"{parameters.requires} {form.requires}".strip()
            lines = [
                f"# {parameters.title}, bound through {form.title}.",
                f"# rules: {' '.join(rules)}",
                *([f"# requires: {requires}"] if requires else []),
                "# generator: bind.py",
                program(parameters, form),
            ]
            yield f"bind_{parameters.name}_through_{form.name}", "\n".join(lines) + "\n"


def main() -> None:
    for old in CHAPTER.glob("bind_*.rb"):
        old.unlink()
    for name, text in cases():
        (CHAPTER / f"{name}.rb").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
