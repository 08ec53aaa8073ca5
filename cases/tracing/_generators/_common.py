"""What the tracing generators share: the constructs, the two APIs and the writer.

The generators in this folder write into both `tracing` and `tracepoint`, so that one table of
constructs serves both APIs.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

CASES = Path(__file__).resolve().parents[2]

FEATURES = ("set_trace_func", "TracePoint", "Thread", "Fiber", "catch", "exit", "eval", "binding")


@dataclass(frozen=True)
class Case:
    chapter: str
    name: str
    title: str
    rules: str
    code: str


@dataclass(frozen=True)
class Construct:
    """Ruby with a hole, BODY, for the statements of its innermost frame."""

    name: str
    phrase: str
    setup: str
    start: str = "outer"
    jumps: tuple[str, ...] = ("return",)
    methods: str = "outer inner"
    target: str = ""
    own_stack: bool = False


def fill(template: str, hole: str, code: str) -> str:
    """Put `code` in place of the line that holds `hole`, at that line's depth."""
    pattern = re.compile(rf"^( *){hole}$", re.MULTILINE)
    return pattern.sub(lambda match: indent(code, match[1]), dedent(template).strip())


def outer(statements: str, before: str = "") -> str:
    method = fill('def outer\n  HOLE\n  puts "outer goes on"\nend', "HOLE", statements)
    return f"{before}\n{method}".strip()


def in_box(method: str) -> str:
    return f"class Box\n  def {method}\n    BODY\n  end\nend"


INNER = "def inner\n  BODY\nend"
BLOCK_JUMPS = ("return", "next", "break")

CONSTRUCTS = (
    Construct("method", "a method", outer("inner", INNER), target="inner"),
    Construct(
        "define_method",
        "a method made from a block",
        outer("inner", "Object.define_method(:inner) do\n  BODY\nend"),
        jumps=BLOCK_JUMPS,
        target="inner",
    ),
    Construct(
        "yield",
        "a block that a Ruby method yields to",
        outer("inner do\n  BODY\nend", 'def inner\n  yield\n  puts "inner goes on"\nend'),
        jumps=BLOCK_JUMPS,
        target="outer",
    ),
    Construct(
        "native_block",
        "a block that a native iterator calls",
        outer("[1].each do\n  BODY\nend"),
        jumps=BLOCK_JUMPS,
        methods="outer",
        target="outer",
    ),
    Construct("for", "a for loop", outer("for n in [1]\n  BODY\nend"), jumps=BLOCK_JUMPS, methods="outer"),
    Construct(
        "while",
        "a while loop",
        outer("n = 0\nwhile n < 1\n  n += 1\n  BODY\nend"),
        jumps=BLOCK_JUMPS,
        methods="outer",
    ),
    Construct(
        "proc",
        "a proc",
        outer("job = proc do\n  BODY\nend\njob.call"),
        jumps=("return", "next"),
        methods="outer",
    ),
    Construct(
        "lambda",
        "a lambda",
        outer("job = lambda do\n  BODY\nend\njob.call"),
        jumps=BLOCK_JUMPS,
        methods="outer",
        target="outer",
    ),
    Construct(
        "instance_eval",
        "a block under instance_eval",
        outer("Object.new.instance_eval do\n  BODY\nend"),
        jumps=BLOCK_JUMPS,
        methods="outer",
    ),
    Construct(
        "rescue_clause",
        "a rescue clause",
        outer("inner", "def inner\n  raise KeyError\nrescue KeyError\n  BODY\nend"),
        target="inner",
    ),
    Construct(
        "ensure_clause",
        "an ensure clause that an exception entered",
        outer(
            'begin\n  inner\nrescue KeyError\n  puts "first exception"\nend',
            "def inner\n  raise KeyError\nensure\n  BODY\nend",
        ),
        target="inner",
    ),
    Construct("initialize", "initialize under new", outer("Box.new", in_box("initialize")), methods="outer initialize"),
    Construct(
        "method_missing",
        "method_missing",
        outer("Box.new.absent", in_box("method_missing(name)")),
        methods="outer method_missing",
    ),
    Construct(
        "super",
        "a method reached by super",
        outer("Crate.new.inner", in_box("inner") + '\nclass Crate < Box\n  def inner\n    super\n    puts "override goes on"\n  end\nend'),
    ),
    Construct("symbol_proc", "a method that a native iterator calls by Symbol", outer("[Box.new].each(&:inner)", in_box("inner"))),
    Construct(
        "inherited",
        "an inherited hook",
        in_box("self.inherited(subclass)"),
        start='class Crate < Box\n  puts "class body"\nend',
        methods="inherited",
    ),
    Construct(
        "eval",
        "evaluated text",
        outer("eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)\n  BODY\nRUBY"),
        methods="outer",
    ),
    Construct(
        "class_body",
        "a class body inside a module body",
        "",
        start='module Outer\n  class Inner\n    BODY\n  end\n  puts "module goes on"\nend',
        jumps=(),
        methods="",
    ),
    Construct(
        "fiber",
        "a fiber's block",
        outer("Fiber.new do\n  BODY\nend.resume"),
        jumps=("next",),
        methods="outer",
        own_stack=True,
    ),
    Construct(
        "thread",
        "a thread's block",
        outer("Thread.new do\n  BODY\nend.join", "Thread.report_on_exception = false"),
        jumps=("next",),
        methods="outer",
        own_stack=True,
    ),
)


def rescued(code: str) -> str:
    return fill('begin\n  HOLE\nrescue IndexError\n  puts "rescued"\nend', "HOLE", code)


def caught(code: str) -> str:
    return fill("catch(:out) do\n  HOLE\nend", "HOLE", code)


def one_of(subject: str, names: str) -> str:
    return f"%i[{names}].include?({subject})" if " " in names else f"{subject} == :{names}"


def tracer_body(construct: Construct) -> str:
    """Prints the entries and exits of the construct's frames, given event, file and name."""
    lines = [
        "next unless file == __FILE__",
        "case event",
        'when "class", "end", "raise" then puts event',
        'when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch',
    ]
    if construct.methods:
        shown = one_of("name", construct.methods)
        lines.append(f'when "call", "return" then puts "#{{event}} #{{name}}" if {shown}')
    return "\n".join([*lines, "end"])


def handler_body(construct: Construct) -> str:
    """The same for a TracePoint, given tp, with the events of blocks too."""
    lines = [
        "next unless tp.path == __FILE__",
        "name = tp.method_id",
        "case tp.event",
        "when :class, :end, :raise then puts tp.event",
        'when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch',
    ]
    if construct.methods:
        shown = one_of("name", construct.methods)
        lines.append(f'when :call, :return, :b_call, :b_return then puts "#{{tp.event}} #{{name}}" if {shown}')
    return "\n".join([*lines, "end"])


def tracer(body: str, parameters: str = "event, file, _line, name") -> str:
    return fill(f"proc {{ |{parameters}|\n  HOLE\n}}", "HOLE", body)


def tracepoint(body: str, events: str = "") -> str:
    return fill(f"TracePoint.new{events and f'({events})'} do |tp|\n  HOLE\nend", "HOLE", body)


def program(*parts: str) -> str:
    return "\n".join(part for part in parts if part) + "\n"


def write(script: str, prefix: str, cases: Iterable[Case]) -> None:
    """Replace the cases of both chapters whose names start with `prefix`."""
    for chapter in ("tracing", "tracepoint"):
        for old in (CASES / chapter).glob(f"{prefix}_*.rb"):
            old.unlink()
    for case in cases:
        needs = [f for f in FEATURES if re.search(rf"(?<![\w.\"]){f}\b", case.code)]
        header = (
            f"# {case.title}\n# rules: {case.rules}\n# requires: {' '.join(needs)}\n"
            f"# generator: tracing/_generators/{Path(script).name}\n"
        )
        (CASES / case.chapter / f"{prefix}_{case.name}.rb").write_text(header + case.code, encoding="utf-8")
