"""Writes escape_*.rb: the event at which an observer leaves x how it leaves, for both APIs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from _common import Case, caught, program, rescued, tracepoint, tracer, write


@dataclass(frozen=True)
class Subject:
    """Code that fires `events`. Its events are those of the method `method`, or all class events."""

    name: str
    phrase: str
    setup: str
    start: str
    method: str
    events: tuple[str, ...]


GUARDED = 'puts "body"\nensure\n  puts "ensure"\nend'

SUBJECTS = (
    Subject("method", "a method", f"def work\n  {GUARDED}", "work", "work", ("call", "line", "return")),
    Subject("define_method", "a method made from a block", 'Object.define_method(:work) do\n  puts "body"\nend', "work", "work", ("call", "return")),
    Subject("native", "a native method", "", '[1].each { puts "body" }', "each", ("c_call", "c_return")),
    Subject("class_body", "a class body", "", f"class Box\n  {GUARDED}", "", ("class", "end")),
    Subject("exception", "a method that raises", 'def work\n  raise KeyError\nrescue KeyError\n  puts "original exception"\nend', "work", "work", ("raise",)),
    Subject("block", "a block", 'def work\n  [1].each { puts "body" }\nend', "work", "work", ("b_call", "b_return")),
)

WAYS: tuple[tuple[str, str, str, Callable[[str], str]], ...] = (
    ("raise", "raises", "raise IndexError", rescued),
    ("throw", "throws", "throw :out", caught),
    ("exit", "calls exit", "exit 3", str),
)


def cases(subject: Subject, event: str) -> Iterator[Case]:
    spelled = event.replace("_", "-")
    for way, verb, statement, around in WAYS:
        # A second run, which the observer lets pass, shows that it is still installed.
        # After a raise event CRuby cannot raise again: tracing/tracer_error_at_raise_event shows that.
        again = "" if way == "exit" or event == "raise" else f'puts "again"\n{subject.start}'
        runs = program(around(subject.start), again).strip()
        leave = f"armed = false\n{statement}"
        name = f"{subject.name}_{event}_by_{way}"
        if not event.startswith("b_"):
            wanted = f"name == :{subject.method}" if subject.method else 'event == "class" || event == "end"'
            body = f'next unless {wanted}\nputs event\nnext unless armed && event == "{spelled}"\n{leave}'
            observer = tracer(body, "event, _file, _line, name" if subject.method else "event")
            yield Case(
                "tracing",
                name,
                f"A tracer {verb} at the {spelled} event of {subject.phrase}.",
                "tracing.tracer-leaves-frame tracing.tracer-leaves",
                program(subject.setup, "armed = true", f"set_trace_func {observer}", runs, "set_trace_func nil"),
            )
        only = f"next unless tp.method_id == :{subject.method}\n" if subject.method else ""
        body = f"{only}puts tp.event\nnext unless armed && tp.event == :{event}\n{leave}"
        observer = tracepoint(body, ":a_call, :a_return, :raise" + (", :line" if event == "line" else "") if subject.method else ":class, :end")
        yield Case(
            "tracepoint",
            name,
            f"A handler {verb} at the {event} event of {subject.phrase}.",
            "tracepoint.handler-leaves-frame tracepoint.handler-leaves",
            program(subject.setup, "armed = true", f"trace = {observer}", "trace.enable", runs, "trace.disable"),
        )


if __name__ == "__main__":
    write(__file__, "escape", (case for s in SUBJECTS for event in s.events for case in cases(s, event)))
