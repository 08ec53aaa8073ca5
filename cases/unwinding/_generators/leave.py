"""Writes cases/unwinding/leave_*.rb: ways of leaving x constructs being left.

A clause is inline code, so every jump can pass through it. A call takes a block and has state of its
own to put back, so its cases look at that state afterwards. In each template, a line that holds only
HOLE stands for the code nested there.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

CHAPTER = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Way:
    """A jump, and the code that it lands in."""

    name: str
    title: str
    rule: str
    jump: str
    landing: str
    requires: str = ""


@dataclass(frozen=True)
class Construct:
    """Code that a jump passes through, and what shows that it was left properly."""

    name: str
    title: str
    rule: str
    code: str
    before: str = ""
    after: str = ""
    requires: str = ""
    without: tuple[str, ...] = ()


RETURN = Way(
    "return",
    "A return",
    "return",
    "return :returned",
    """
    def run
      HOLE
      :fell_through
    end
    p run
    """,
)
THROW = Way(
    "throw",
    "A throw",
    "throw",
    "throw :out, :thrown",
    """
    result = catch(:out) do
      HOLE
      :fell_through
    end
    p result
    """,
    "catch",
)
RAISE = Way(
    "raise",
    "An exception",
    "raise",
    'raise IOError, "raised"',
    """
    begin
      HOLE
      puts "fell through"
    rescue IOError => error
      puts error.message
    end
    """,
)
KILL = Way(
    "kill",
    "A kill",
    "ensure-runs",
    "Thread.current.kill",
    """
    thread = Thread.new do
      HOLE
      :fell_through
    ensure
      AFTER
    end
    p thread.value
    """,
    "Thread",
)

WAYS_OUT_OF_CLAUSES = (
    RETURN,
    THROW,
    RAISE,
    KILL,
    Way(
        "block_return",
        "A return from a block",
        "return",
        "return :returned",
        """
        def run
          [1].each do
            HOLE
          end
          :fell_through
        ensure
          puts "method's ensure"
        end
        p run
        """,
    ),
    Way(
        "lambda_return",
        "A return from a lambda",
        "return",
        "return :returned",
        """
        run = lambda do
          HOLE
          :fell_through
        end
        p run.call
        """,
    ),
    Way(
        "loop_break",
        "A break out of a while loop",
        "break",
        "break :broken",
        """
        round = 0
        result = while (round += 1) < 3
          HOLE
        end
        p [round, result]
        """,
    ),
    Way(
        "block_break",
        "A break out of a block",
        "break",
        "break :broken",
        """
        def run
          yield
          :fell_through
        ensure
          puts "yielder's ensure"
        end
        result = run do
          HOLE
        end
        p result
        """,
    ),
    Way(
        "loop_next",
        "A next in a while loop",
        "next-and-redo",
        "next",
        """
        round = 0
        while (round += 1) < 3
          HOLE
          puts "fell through"
        end
        p round
        """,
    ),
    Way(
        "block_next",
        "A next in a block",
        "next-and-redo",
        "next item",
        """
        result = [1, 2].map do |item|
          HOLE
          :fell_through
        end
        p result
        """,
    ),
    Way(
        "redo",
        "A redo",
        "next-and-redo",
        "redo",
        """
        runs = 0
        [:only].each do |item|
          p [item, runs += 1]
          next if runs == 2
          HOLE
          puts "fell through"
        end
        """,
    ),
    Way(
        "retry",
        "A retry",
        "retry",
        "retry",
        """
        attempts = 0
        begin
          p attempts += 1
          raise "again" if attempts == 1
        rescue
          HOLE
          puts "fell through"
        end
        """,
    ),
)

WAYS_OUT_OF_CALLS = (
    RETURN,
    THROW,
    RAISE,
    KILL,
    Way("break", "A break", "break", "break :broken", "HOLE\np result"),
)

# A retry belongs to the nearest rescue clause, and is a syntax error in an else or ensure clause.
NO_RETRY = ("retry",)

CLAUSES = (
    Construct(
        "protected_body",
        "two protected bodies runs both ensure clauses and no rescue or else",
        "ensure-runs",
        """
        begin
          begin
            HOLE
          rescue TypeError
            puts "never"
          else
            puts "never"
          ensure
            puts "inner ensure"
          end
        ensure
          puts "outer ensure"
        end
        """,
    ),
    Construct(
        "rescue_clause",
        "a rescue clause runs its ensure and puts $! back",
        "error-info",
        """
        begin
          raise "handled"
        rescue
          puts $!.message
          HOLE
        ensure
          puts "ensure"
        end
        """,
        after="p $!",
        requires="error_global",
        without=NO_RETRY,
    ),
    Construct(
        "else_clause",
        "an else clause skips the rescue beside it and runs the ensure",
        "ensure-runs",
        """
        begin
          puts "body"
        rescue Exception
          puts "never"
        else
          HOLE
        ensure
          puts "ensure"
        end
        """,
        without=NO_RETRY,
    ),
    Construct(
        "ensure_after_success",
        "an ensure clause does not run that clause again",
        "ensure-overrides",
        """
        begin
          puts "body"
        ensure
          puts "ensure"
          HOLE
        end
        """,
        without=NO_RETRY,
    ),
    Construct(
        "ensure_during_error",
        "an ensure clause cancels the exception in flight",
        "ensure-overrides",
        """
        begin
          raise "cancelled"
        ensure
          puts "ensure"
          HOLE
        end
        """,
        without=NO_RETRY,
    ),
    Construct(
        "ensure_during_break",
        "an ensure clause cancels the break in flight",
        "ensure-overrides",
        """
        while true
          begin
            break
          ensure
            puts "ensure"
            HOLE
          end
        end
        """,
        # These would land in the construct's own loop.
        without=(*NO_RETRY, "loop_break", "block_break", "loop_next", "block_next", "redo"),
    ),
    Construct(
        "argument_list",
        "an argument list skips the later arguments and the call",
        "operands",
        """
        puts(p(:first), [:operand, (
          HOLE if p(:second)
        )], p(:never))
        """,
    ),
)

CALLS = (
    Construct(
        "hash_iteration",
        "Hash#each lets the Hash take new keys again",
        "builtin-state",
        "TABLE.each do\n  HOLE\nend",
        "TABLE = { a: 1 }",
        "TABLE[:b] = 2\np TABLE.keys",
    ),
    Construct(
        "map_in_place",
        "Array#map! keeps the elements replaced so far",
        "builtin-state",
        "LIST.map! do |item|\n  HOLE if item == 2\n  item * 10\nend",
        "LIST = [1, 2, 3]",
        "p LIST",
    ),
    Construct(
        "synchronize",
        "Mutex#synchronize releases the mutex",
        "builtin-state",
        "LOCK.synchronize do\n  p LOCK.owned?\n  HOLE\nend",
        "LOCK = Mutex.new",
        "p LOCK.locked?",
        "Mutex",
    ),
    Construct(
        "file_block",
        "File.open flushes and closes the file",
        "builtin-state",
        'File.open("log", "w") do |file|\n  $file = file\n  file.write("data")\n  HOLE\nend',
        after='p $file.closed?, File.read("log")',
        requires="File",
    ),
    Construct(
        "catch_block",
        "a catch block retires its tag",
        "builtin-state",
        "catch(:inner) do\n  HOLE\nend",
        after="begin\n  throw :inner\nrescue UncaughtThrowError => uncaught\n  p uncaught.tag\nend",
        requires="catch",
    ),
    Construct(
        "class_eval",
        "class_eval puts self and the target of def back",
        "builtin-state",
        "Box.class_eval do\n  def inside; end\n  HOLE\nend",
        "class Box; end",
        "def outside; end\np self, Box.instance_methods(false)",
    ),
    Construct(
        "interrupt_mask",
        "Thread.handle_interrupt lifts the mask",
        "builtin-state",
        "Thread.handle_interrupt(TypeError => :never) do\n  HOLE\nend",
        after='begin\n  Thread.current.raise TypeError\nrescue TypeError\n  puts "unmasked"\nend',
        requires="Thread",
    ),
    Construct(
        "enumerator",
        "an Enumerator's each runs the producer's ensure and lets it start again",
        "ensure-runs",
        "SOURCE.each do |item|\n  p item\n  HOLE\nend",
        'SOURCE = Enumerator.new do |out|\n  out << 1 << 2\nensure\n  puts "producer"\nend',
        "p SOURCE.to_a",
        "Enumerator",
    ),
    Construct(
        "recursive_inspect",
        "Array#inspect clears its guard against recursion",
        "builtin-state",
        "inspect_list do\n  HOLE\nend",
        """
        class Item
          def inspect = $hook ? $hook.call : "item"
        end
        LIST = [Item.new]
        def inspect_list(&hook)
          $hook = hook
          LIST.inspect
        end
        """,
        "$hook = nil\np LIST",
    ),
)


def tidy(code: str) -> str:
    return dedent(code).strip("\n")


def fill(template: str, marker: str, code: str) -> str:
    """Puts code in the marker's place, at the marker's indentation."""
    lines = []
    for line in tidy(template).split("\n"):
        if line.strip() == marker:
            lines.append(indent(tidy(code), line.removesuffix(marker)))
        else:
            lines.append(line.replace(marker, code))
    return "\n".join(lines)


def program(way: Way, construct: Construct) -> str:
    code = fill(construct.code, "HOLE", way.jump)
    if way.name == "break":
        code = f"result = {code}"
    body = fill(way.landing, "HOLE", code)
    after = construct.after
    if way is KILL:
        # A thread's end would tidy up by itself, so look while it is still unwinding.
        body, after = fill(body, "AFTER", after or 'puts "thread\'s ensure"'), ""
    return "\n".join(part for part in (tidy(construct.before), body, after) if part)


def cases() -> Iterator[tuple[str, str]]:
    for ways, constructs in ((WAYS_OUT_OF_CLAUSES, CLAUSES), (WAYS_OUT_OF_CALLS, CALLS)):
        for construct in constructs:
            for way in ways:
                if way.name in construct.without:
                    continue
                rules = dict.fromkeys(f"unwinding.{r}" for r in (construct.rule, way.rule))
                requires = dict.fromkeys(f"{construct.requires} {way.requires}".split())
                lines = [
                    f"# {way.title} that leaves {construct.title}.",
                    f"# rules: {' '.join(rules)}",
                    *([f"# requires: {' '.join(requires)}"] if requires else []),
                    "# generator: leave.py",
                    program(way, construct),
                ]
                yield f"leave_{construct.name}_by_{way.name}", "\n".join(lines) + "\n"


def main() -> None:
    for old in CHAPTER.glob("leave_*.rb"):
        old.unlink()
    for name, text in cases():
        (CHAPTER / f"{name}.rb").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
