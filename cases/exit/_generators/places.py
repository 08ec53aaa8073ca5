"""Writes cases/exit/place_*.rb: each way to end a program, in each place where code can run.

The ending runs once under an `ensure` clause and once under `rescue Exception`. In the last two
steps of termination it also runs after each kind of main exception. No result differs in `classic`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from textwrap import dedent
from typing import Final

CASES: Final = Path(__file__).resolve().parents[1]
PREFIX: Final = "place_"


@dataclass(frozen=True)
class Ending:
    name: str
    phrase: str
    code: str
    rule: str
    requires: str = ""
    setup: str = ""


EXIT: Final = Ending("exit", "exit", "exit 7", "exit.exit-raises", "exit")
ABORT: Final = Ending("abort", "abort", 'abort "stopped"', "exit.abort", "abort")
IMMEDIATE: Final = Ending(
    "immediate", "exit!", "exit! 7", "exit.immediate", "exit!", "$stdout.sync = true"
)
ERROR: Final = Ending("error", "An error", "raise IndexError", "exit.failure")
OVERFLOW: Final = Ending(
    "overflow", "A stack overflow", "descend", "exit.failure", setup="def descend = descend"
)
THROW: Final = Ending("throw", "A throw to main's catch", "throw :out", "exit.failure", "catch")
SIGNAL: Final = Ending(
    "signal", "A SignalException", 'raise SignalException, "HUP"', "exit.signal", "SignalException"
)
SENT: Final = Ending(
    "sent",
    "A fatal signal",
    'Process.kill("HUP", Process.pid)\nsleep',
    "exit.signal",
    "Process.kill sleep",
)
KILL_MAIN: Final = Ending("kill_main", "Killing main", "Thread.main.kill", "exit.kill-main", "Thread")
KILL_SELF: Final = Ending("kill_self", "Thread.exit", "Thread.exit", "exit.kill-main", "Thread")
ENDINGS: Final = (EXIT, ABORT, IMMEDIATE, ERROR, OVERFLOW, THROW, SIGNAL, SENT, KILL_MAIN, KILL_SELF)


@dataclass(frozen=True)
class Place:
    name: str
    phrase: str
    template: str
    """Ruby with BODY where the ending goes, and WAIT where main waits for `thread`."""
    rule: str
    requires: str = ""
    on_main_thread: bool = True
    late: bool = False
    """Whether the place runs after the handlers."""
    left_out: tuple[Ending, ...] = ()


PLACES: Final = (
    Place("main", "the main file", "BODY", "exit.place-passes-on"),
    Place(
        "ensure",
        "an ensure clause that an error is passing through",
        """
        begin
          raise TypeError
        ensure
          BODY
        end
        """,
        "exit.place-passes-on",
    ),
    Place(
        "fiber",
        "a fiber",
        """
        Fiber.new do
          BODY
        end.resume
        """,
        "exit.place-passes-on",
        "Fiber",
    ),
    Place(
        "trap",
        "a signal's trap",
        """
        trap("USR1") do
          BODY
          $trapped = true
        end
        Process.kill("USR1", Process.pid)
        Thread.pass until $trapped
        """,
        "exit.place-passes-on",
        "trap Process.kill Thread",
        left_out=(SENT,),  # A signal waits until the running trap returns.
    ),
    Place(
        "tracer",
        "a tracer",
        """
        def traced = puts("traced method runs")
        tracer = proc do |event, _file, _line, name|
          next unless event == "call" && name == :traced
          BODY
        end
        set_trace_func tracer
        traced
        """,
        "exit.place-passes-on",
        "set_trace_func",
    ),
    Place(
        "thread",
        "another thread",
        """
        thread = Thread.new do
          BODY
        end
        WAIT
        """,
        "exit.from-thread",
        "Thread sleep",
        on_main_thread=False,
    ),
    Place(
        "thread_fiber",
        "a fiber of another thread",
        """
        thread = Thread.new do
          Fiber.new do
            BODY
          end.resume
          puts "thread goes on"
        end
        WAIT
        """,
        "exit.from-thread",
        "Thread Fiber sleep",
        on_main_thread=False,
    ),
    Place(
        "collection",
        "a finalizer during a collection",
        """
        $finalizer = proc do
          next if $ran
          $ran = true
          BODY
        end
        def litter = 20.times { ObjectSpace.define_finalizer(Object.new, $finalizer) }
        litter
        GC.start
        puts "INCONCLUSIVE: nothing was finalized" unless $ran
        """,
        "exit.place-discards",
        "ObjectSpace.define_finalizer",
        # A signal waits until the finalizer returns, and CRuby crashes on the throw.
        left_out=(SENT, THROW),
    ),
    Place(
        "exit_trap",
        "the EXIT trap",
        """
        trap("EXIT") do
          BODY
        end
        """,
        "exit.exit-trap-status handler.error-info-after-exit-trap",
        "trap",
        left_out=(SENT,),
    ),
    Place(
        "handler",
        "a handler",
        """
        at_exit do
          BODY
        end
        """,
        "handler.exception-ends-one handler.error-info-follows-handlers",
    ),
    Place(
        "handler_thread",
        "a thread that a handler waits for",
        """
        at_exit do
          thread = Thread.new do
            BODY
          end
          WAIT
          puts "waiting handler goes on"
        end
        """,
        "exit.from-thread handler.exception-ends-one",
        "Thread sleep",
        on_main_thread=False,
    ),
    Place(
        "handler_trap",
        "a signal's trap that interrupts a handler",
        """
        trap("USR1") do
          BODY
          $trapped = true
        end
        at_exit do
          Process.kill("USR1", Process.pid)
          Thread.pass until $trapped
          puts "interrupted handler goes on"
        end
        """,
        "exit.place-passes-on handler.exception-ends-one",
        "trap Process.kill Thread",
        left_out=(SENT,),
    ),
    Place(
        "handler_tracer",
        "a tracer that watches a handler",
        """
        def traced = puts("traced method runs")
        tracer = proc do |event, _file, _line, name|
          next unless event == "call" && name == :traced
          BODY
        end
        set_trace_func tracer
        at_exit { traced }
        """,
        "exit.place-passes-on handler.exception-ends-one termination.tracing-stops",
        "set_trace_func",
    ),
    Place(
        "dying_thread",
        "a thread that termination kills",
        """
        ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
        thread = Thread.new do
          sleep
        ensure
          BODY
        end
        Thread.pass until thread.stop?
        """,
        "exit.late-steps",
        "Thread sleep ObjectSpace.define_finalizer",
        on_main_thread=False,
        late=True,
    ),
    Place(
        "finalizer",
        "a finalizer at exit",
        """
        finalizer = proc do
          BODY
        end
        ObjectSpace.define_finalizer($kept = Object.new, finalizer)
        ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
        """,
        "exit.late-steps",
        "ObjectSpace.define_finalizer",
        late=True,
    ),
    Place(
        "finalizer_trap",
        "a signal's trap that interrupts a finalizer at exit",
        """
        trap("USR1") do
          BODY
          $trapped = true
        end
        finalizer = proc do
          Process.kill("USR1", Process.pid)
          Thread.pass until $trapped
          puts "interrupted finalizer goes on"
        end
        ObjectSpace.define_finalizer($kept = Object.new, finalizer)
        ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
        """,
        "exit.late-steps termination.sigint-reset",
        "trap Process.kill Thread ObjectSpace.define_finalizer",
        late=True,
        left_out=(SENT, KILL_MAIN),  # No rule says whether main counts as dead in a trap.
    ),
)

MAIN_ENDINGS: Final = (
    Ending("exit", "exits", "exit 3", "exit.system-exit-status", "exit"),
    Ending("error", "fails", "raise TypeError", "exit.failure"),
    Ending(
        "signal", "is signalled", 'raise SignalException, "TERM"', "exit.signal", "SignalException"
    ),
)


def fill(template: str, marker: str, text: str) -> str:
    """Replace the line that holds `marker` by `text`, indented as the marker was."""
    lines: list[str] = []
    for line in dedent(template).strip().splitlines():
        if line.strip() == marker:
            lines += [line.replace(marker, new) for new in text.splitlines()]
        else:
            lines.append(line)
    return "\n".join(lines)


@dataclass(frozen=True)
class Program:
    place: Place
    ending: Ending
    rescued: bool = False
    main: Ending | None = None

    @property
    def name(self) -> str:
        name = f"{PREFIX}{self.place.name}_{self.ending.name}"
        if self.main:
            return f"{name}_after_{self.main.name}"
        return f"{name}_rescued" if self.rescued else name

    @property
    def signals_the_wait(self) -> bool:
        """In `classic` nothing would wake such a thread, so the case could not finish."""
        return self.ending is SENT and self.place.late and not self.place.on_main_thread

    @property
    def kills_the_dead(self) -> bool:
        """`classic` does not say whether a thread that is already ending can be killed."""
        return self.place.late and self.ending in (KILL_MAIN, KILL_SELF)

    def rules(self) -> Iterator[str]:
        if self.signals_the_wait:
            yield "termination.signal-while-waiting"
        if self.kills_the_dead:
            yield "termination.kill-of-the-dead"
        yield self.ending.rule
        if self.ending is not IMMEDIATE:
            yield from self.place.rule.split()
        if self.rescued:
            yield "exit.cancel"
        if self.main:
            yield self.main.rule

    def header(self) -> Iterator[str]:
        summary = f"{self.ending.phrase} in {self.place.phrase}"
        summary += ", under rescue Exception" * self.rescued
        yield f"# {summary}, after main {self.main.phrase}." if self.main else f"# {summary}."
        yield f"# rules: {' '.join(dict.fromkeys(self.rules()))}"
        requires = [] if self.place.late else ["at_exit"]
        requires += f"{self.place.requires} {self.ending.requires}".split()
        requires += self.main.requires.split() if self.main else []
        yield f"# requires: {' '.join(dict.fromkeys(requires))}"
        if self.signals_the_wait or self.kills_the_dead:
            yield "# editions: 3.1+"
        if self.ending is ABORT:
            yield "# stderr: ^stopped$"
        yield "# generator: cases/exit/_generators/places.py"

    def source(self) -> str:
        clause = 'ensure\n  puts "ensure"'
        if self.rescued:
            clause = 'rescue Exception => error\n  puts "rescued #{error.class}"'
        body = fill(f'begin\n  CODE\n{clause}\nend\nputs "goes on"', "CODE", self.ending.code)
        ends_main = self.ending is SENT or (
            self.ending in (EXIT, ABORT, IMMEDIATE, KILL_MAIN) and not self.rescued
        )
        wait = "sleep" if ends_main else "Thread.pass while thread.alive?"
        code = fill(fill(self.place.template, "BODY", body), "WAIT", wait)
        last_line = 'puts "last line"'
        if self.ending is THROW:
            code = fill("catch(:out) do\n  CODE\nend", "CODE", code)
        lines = [*self.header(), self.ending.setup]
        if not self.place.late:
            lines.append('at_exit { puts "handler sees #{$!.class}" }')
        lines += [code, self.main.code if self.main else last_line]
        return "\n".join(filter(None, lines)) + "\n"


def programs() -> Iterator[Program]:
    for place, ending in product(PLACES, ENDINGS):
        # On the main thread, Thread.exit is the same as killing main.
        if ending in place.left_out or (ending is KILL_SELF and place.on_main_thread):
            continue
        yield Program(place, ending)
        if ending is not IMMEDIATE:
            yield Program(place, ending, rescued=True)
        if place.late and ending in (EXIT, IMMEDIATE, ERROR, SIGNAL, SENT):
            yield from (Program(place, ending, main=main) for main in MAIN_ENDINGS)


def write() -> None:
    for stale in CASES.glob(f"{PREFIX}*.rb"):
        stale.unlink()
    for program in programs():
        (CASES / f"{program.name}.rb").write_text(program.source(), encoding="utf-8")


if __name__ == "__main__":
    write()
