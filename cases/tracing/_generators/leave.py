"""Writes leave_*.rb: the events observed x constructs x ways of leaving them, for both APIs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from _common import (
    CONSTRUCTS,
    Case,
    Construct,
    caught,
    fill,
    handler_body,
    one_of,
    program,
    rescued,
    tracepoint,
    tracer,
    tracer_body,
    write,
)


@dataclass(frozen=True)
class Way:
    """Statements that leave a frame, and what the start of the program needs around it."""

    name: str
    phrase: str
    body: str
    around: Callable[[str], str] = str
    needs_callers_stack: bool = False


def in_thread(code: str) -> str:
    return fill("Thread.new do\n  HOLE\nend.join", "HOLE", code)


def in_fiber(code: str) -> str:
    return fill('fiber = Fiber.new do\n  HOLE\nend\nfiber.resume\nputs "suspended"\nfiber.resume', "HOLE", code)


def then_never(statement: str) -> str:
    return f'{statement}\nputs "never"'


JUMPS = ("return", "next", "break")

WAYS = (
    Way("end", "runs to its end", 'puts "body"'),
    *(Way(jump, f"is left by {jump}", then_never(f"{jump} :value")) for jump in JUMPS),
    Way("raise", "is left by an exception", then_never("raise IndexError"), rescued),
    Way("native_error", "is left by a native method's exception", then_never("[].fetch(0)"), rescued),
    Way("rescued", "rescues its own exception", rescued("raise IndexError")),
    Way("throw", "is left by throw, through ensure", 'begin\n  throw :out\nensure\n  puts "ensure"\nend', caught, True),
    Way("exit", "ends the program with exit", then_never("exit 3"), str, True),
    Way("kill", "is left by the death of its thread", then_never("Thread.current.kill"), in_thread, True),
    Way("suspend", "is suspended with its fiber and resumed", 'Fiber.yield\nputs "resumed"', in_fiber, True),
)


def possible(construct: Construct, way: Way) -> bool:
    if way.name in JUMPS:
        return way.name in construct.jumps
    return not (way.needs_callers_stack and construct.own_stack)


def cases(construct: Construct, way: Way) -> Iterator[Case]:
    setup = fill(construct.setup, "BODY", way.body)
    start = way.around(fill(construct.start, "BODY", way.body))
    name = f"{construct.name}_by_{way.name}"
    story = f"{construct.phrase} {way.phrase}"

    def with_tracer(code: str) -> str:
        return program(setup, f"set_trace_func {code}", start, "set_trace_func nil")

    def with_tracepoint(code: str, arguments: str = "") -> str:
        return program(setup, f"trace = {code}", f"trace.enable{arguments}", start, "trace.disable")

    yield Case(
        "tracing",
        f"frames_{name}",
        f"Entry, exit and raise events when {story}.",
        "tracing.exit-on-unwinding",
        with_tracer(tracer(tracer_body(construct))),
    )
    yield Case(
        "tracepoint",
        f"frames_{name}",
        f"Entry, exit and raise events, with those of blocks, when {story}.",
        "tracepoint.balanced",
        with_tracepoint(tracepoint(handler_body(construct))),
    )

    # Lines of two threads interleave freely, and exit and native errors move no line that raise does not.
    if way.name in ("end", *JUMPS, "raise", "throw") and construct.name != "thread":
        # No rule gives the line of an exit that starts in a rescue or ensure clause.
        events = "line raise" if construct.name.endswith("_clause") else "line raise return end"
        shown = f"%w[{events}].include?(event) && file == __FILE__"
        yield Case(
            "tracing",
            f"lines_{name}",
            f"The lines that events report when {story}.",
            "tracing.exit-line tracing.line-event",
            with_tracer(tracer(f'puts "#{{event}} #{{line}}" if {shown}', "event, file, line")),
        )

    # A target sees no raise events, so it cannot tell a native error from any other.
    if construct.target and way.name != "native_error":
        yield Case(
            "tracepoint",
            f"target_{name}",
            f"Events aimed at the method {construct.target} when {story}.",
            "tracepoint.target tracepoint.balanced",
            with_tracepoint(
                tracepoint('puts "#{tp.event} #{tp.method_id}"', ":call, :return, :b_call, :b_return"),
                f"(target: method(:{construct.target}))",
            ),
        )

    if way.name in JUMPS and "next" in construct.jumps and construct.name not in ("while", "fiber", "thread"):
        shown = one_of("tp.method_id", f"{construct.methods} each")
        yield Case(
            "tracepoint",
            f"values_{name}",
            f"The value of each exit when {story}.",
            "tracepoint.unwinding-value",
            with_tracepoint(tracepoint(f"p [tp.event, tp.method_id, tp.return_value] if {shown}", ":a_return")),
        )


if __name__ == "__main__":
    write(__file__, "leave", (case for c in CONSTRUCTS for w in WAYS if possible(c, w) for case in cases(c, w)))
