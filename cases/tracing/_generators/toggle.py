"""Writes toggle_*.rb: constructs x places where tracing is switched on or off, for both APIs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from _common import (
    CONSTRUCTS,
    Case,
    Construct,
    fill,
    handler_body,
    program,
    rescued,
    tracepoint,
    tracer,
    tracer_body,
    write,
)

# One construct for each kind of frame that can be on the stack at the switch.
CHOSEN = ("method", "define_method", "yield", "native_block", "lambda", "rescue_clause", "initialize", "symbol_proc", "eval", "class_body", "fiber")


@dataclass(frozen=True)
class Api:
    chapter: str
    on: str
    off: str
    rule_on: str
    rule_off: str
    rule_inside: str

    def observer(self, construct: Construct, at_exit_event: str) -> str:
        """An observer that runs `at_exit_event` once, at the first exit event after $armed is set."""
        make: Callable[[str], str]
        if self.chapter == "tracing":
            body, make, exits = tracer_body(construct), tracer, "%w[return end].include?(event)"
        else:
            body, make, exits = handler_body(construct), tracepoint, "%i[return b_return end].include?(tp.event)"
        if at_exit_event:
            body += f'\nnext unless $armed && {exits}\n$armed = false\nputs "switching"\n{at_exit_event}'
        return f"OBSERVER = {make(body)}"


APIS = (
    Api("tracing", "set_trace_func OBSERVER", "set_trace_func nil", "switch-on", "switch-off", "switch-in-tracer"),
    Api("tracepoint", "OBSERVER.enable", "OBSERVER.disable", "running-frames", "disable", "switch-in-handler"),
)


def cases(api: Api, construct: Construct) -> Iterator[Case]:
    def case(name: str, title: str, rule: str, body: str, *, starts_on: bool = True, inside: str = "") -> Case:
        start = fill(construct.start, "BODY", body)
        code = program(
            fill(construct.setup, "BODY", body),
            api.observer(construct, inside),
            api.on if starts_on else "",
            rescued(start) if "raise" in body else start,
            api.off,
        )
        return Case(api.chapter, f"{name}_{construct.name}", title, f"{api.chapter}.{rule}", code)

    where = construct.phrase
    yield case(
        "on_in",
        f"Tracing that starts inside {where} reports the exits of the running frames.",
        api.rule_on,
        f'{api.on}\nputs "body"',
        starts_on=False,
    )
    yield case(
        "on_then_raise_in",
        f"Tracing that starts inside {where} reports the running frames as they unwind.",
        api.rule_on,
        f"{api.on}\nraise IndexError",
        starts_on=False,
    )
    yield case(
        "off_in",
        f"Tracing that stops inside {where} reports no exits.",
        api.rule_off,
        f'{api.off}\nputs "body"',
    )
    # A switch at the program's last event would show nothing.
    if construct.name == "eval" or (api.chapter == "tracing" and construct.name in ("lambda", "fiber", "native_block")):
        return
    yield case(
        "off_while_unwinding",
        f"The observer stops tracing at the first exit event, as an exception leaves {where}.",
        api.rule_inside,
        "$armed = true\nraise IndexError",
        inside=api.off,
    )
    yield case(
        "restart_at_exit_of",
        f"The observer stops and restarts tracing at the first exit event after {where}.",
        api.rule_inside,
        '$armed = true\nputs "body"',
        inside=f"{api.off}\n{api.on}",
    )


if __name__ == "__main__":
    write(__file__, "toggle", (case for a in APIS for c in CONSTRUCTS if c.name in CHOSEN for case in cases(a, c)))
