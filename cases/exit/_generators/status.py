"""Writes cases/exit/status_of_*.rb: how main, the EXIT trap and the handlers each end.

It also derives the `classic` result wherever that differs from edition 3.2.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Final

CASES: Final = Path(__file__).resolve().parents[1]
EXPECTED: Final = CASES.parents[1] / "expected" / CASES.name
PREFIX: Final = "status_of_"


@dataclass(frozen=True)
class Ending:
    """One way for a piece of code to end, and what it would do to the process by itself."""

    name: str
    phrase: str
    code: tuple[str, ...] = ()
    exception: str = "NilClass"
    alone: str = "exit 0"
    requires: tuple[str, ...] = ()

    @property
    def is_exit(self) -> bool:
        return self.exception == "SystemExit"

    @property
    def is_signal(self) -> bool:
        return self.exception == "SignalException"


def exits(status: int) -> Ending:
    return Ending("exit", "exits", (f"exit {status}",), "SystemExit", f"exit {status}", ("exit",))


def raises(kind: str) -> Ending:
    return Ending("error", "raises", (f"raise {kind}",), kind, "exit 1")


def raises_signal(name: str) -> Ending:
    code = (f'raise SignalException, "{name}"',)
    kind = "SignalException"
    return Ending("signal", "raises a signal", code, kind, f"signal {name}", (kind,))


def is_signalled(name: str) -> Ending:
    code = (f'Process.kill("{name}", Process.pid)', "sleep")
    requires = ("Process.kill", "sleep")
    return Ending("sent", "is sent a signal", code, "SignalException", f"signal {name}", requires)


def thread_exits(status: int) -> Ending:
    code = (f"Thread.new {{ exit {status} }}", "sleep")
    requires = ("Thread", "exit", "sleep")
    return Ending(
        "thread", "is ended by a thread's exit", code, "SystemExit", f"exit {status}", requires
    )


FINISHES: Final = Ending("quiet", "finishes")
KILLS_MAIN: Final = Ending(
    "kill", "kills the main thread", ("Thread.main.kill",), "SystemExit", "exit 0", ("Thread",)
)

# Each position has its own status, error class and signal, so a result shows which one decided.
MAIN: Final = (FINISHES, exits(3), raises("RuntimeError"), raises_signal("TERM"))
MAIN_INDIRECT: Final = (is_signalled("TERM"), thread_exits(3), KILLS_MAIN)
TRAP: Final = (FINISHES, exits(4), raises("TypeError"), raises_signal("USR1"))
HANDLER: Final = (FINISHES, exits(5), raises("IndexError"), raises_signal("HUP"))
HANDLER_INDIRECT: Final = (is_signalled("HUP"), thread_exits(5), KILLS_MAIN)
LAST_HANDLER: Final = (FINISHES, exits(6), raises("ArgumentError"), raises_signal("USR2"))


@dataclass(frozen=True)
class Program:
    main: Ending
    trap: Ending | None
    handlers: tuple[Ending, ...]
    """In the order in which they run."""

    @property
    def steps(self) -> list[tuple[str, Ending]]:
        trap = [("trap", self.trap)] if self.trap else []
        return [*trap, *zip(("handler", "next handler"), self.handlers, strict=False)]

    @property
    def late(self) -> Ending:
        """The last exception out of the trap and the handlers, as editions before 4.0 have it."""
        return next((end for _, end in reversed(self.steps) if end is not FINISHES), FINISHES)

    @property
    def name(self) -> str:
        parts = [f"{label.split()[0]}_{ending.name}" for label, ending in self.steps]
        return "_".join([f"{PREFIX}main_{self.main.name}", *parts])

    def rules(self) -> Iterator[str]:
        trap_raised = self.trap not in (None, FINISHES)
        raising = [handler for handler in self.handlers if handler is not FINISHES]
        yield "exit.precedence"
        if self.late is FINISHES:
            yield "exit.quiet-steps"
        elif self.main.is_signal:
            yield "exit.main-signal"
        elif trap_raised:
            yield "exit.exit-trap-status"
        elif self.late.is_signal:
            yield "exit.handler-signal"
        else:
            yield "exit.handler-status" if self.late.is_exit else "exit.handler-error"
        if len(self.handlers) > 1:
            yield "exit.last-handler-counts"
        if self.trap:
            yield "handler.exit-trap-error-info"
        if self.handlers:
            yield "handler.error-info-after-exit-trap" if trap_raised else "handler.error-info"
        if raising and len(self.handlers) > 1:
            yield "handler.error-info-follows-handlers"

    def source(self) -> str:
        summary = [f"Main {self.main.phrase}"]
        summary += [f"the {label} {ending.phrase}" for label, ending in self.steps]
        requires = ["trap"] * bool(self.trap) + ["at_exit"] * bool(self.handlers)
        requires += [name for _, ending in self.steps for name in ending.requires]
        lines = [
            f"# {'; '.join(summary)}.",
            f"# rules: {' '.join(self.rules())}",
            f"# requires: {' '.join(dict.fromkeys([*requires, *self.main.requires]))}",
            "# generator: cases/exit/_generators/status.py",
        ]
        for label, ending in reversed(self.steps):
            lines.append('trap("EXIT") do' if label == "trap" else "at_exit do")
            lines.append(f'  puts "{label} sees #{{$!.class}}"')
            lines += [*(f"  {line}" for line in ending.code), "end"]
        return "\n".join([*lines, *self.main.code, ""])

    def classic(self) -> str | None:
        """The derived file, which is needed only where the main program's exit prevails."""
        if not self.main.is_exit or self.late is FINISHES or self.late.is_signal:
            return None
        if self.late.alone == self.main.alone:
            return None
        lines = ["origin: derived", f"ending: {self.main.alone}"]
        seen = self.main
        for label, ending in self.steps:
            lines.append(f"| {label} sees {seen.exception}")
            seen = seen if ending is FINISHES else ending
        return "\n".join([*lines, ""])


def programs() -> Iterator[Program]:
    traps = (None, *TRAP)
    for main, trap in product(MAIN + MAIN_INDIRECT, traps):
        if trap:
            yield Program(main, trap, ())
        for handler in HANDLER + HANDLER_INDIRECT:
            yield Program(main, trap, (handler,))
    # A second handler adds something only after one that raised.
    for main, first, last in product(MAIN, HANDLER[1:], LAST_HANDLER):
        yield Program(main, None, (first, last))


def write() -> None:
    EXPECTED.mkdir(parents=True, exist_ok=True)
    for stale in [*CASES.glob(f"{PREFIX}*.rb"), *EXPECTED.glob(f"{PREFIX}*.classic.out")]:
        stale.unlink()
    for program in programs():
        (CASES / f"{program.name}.rb").write_text(program.source(), encoding="utf-8")
        if classic := program.classic():
            (EXPECTED / f"{program.name}.classic.out").write_text(classic, encoding="utf-8")


if __name__ == "__main__":
    write()
