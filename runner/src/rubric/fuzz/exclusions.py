"""The shapes of program that are not generated. docs/fuzz.md lists each of them.

An exclusion is named after a rule that leaves a freedom which the explorer does not enumerate, or
after a case. The first kind always applies; the second only where the Ruby's baseline lists that case.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Final

from rubric.fuzz.program import Body, Statement, walk


def _having(labels: str, statements: Iterable[Statement]) -> list[Statement]:
    wanted = labels.split("|")
    return [each for each in statements if not each.labels.isdisjoint(wanted)]


def _reached(statement: Statement, program: Body) -> list[Statement]:
    """What may run while the statement's bodies do: they, and whatever they can set off."""
    reached = list(statement.inner())
    sleeping = {"calls": "method", "defines|opens|anonymous_class": "hook", "signals": "trap"}
    callees = "trace_action"
    while callees:
        for callee in _having(callees, walk(program)):
            reached += callee.inner()
        woken = [cause for cause in sleeping if _having(cause, reached)]
        callees = "|".join(sleeping.pop(cause) for cause in woken)
    return reached


def _holds(term: str, program: Body) -> bool:
    *outer, innermost = term.split(">")
    found = list(walk(program))
    for labels in outer:
        found = [inner for each in _having(labels, found) for inner in _reached(each, program)]
    return bool(_having(innermost, found))


@dataclass(frozen=True, slots=True)
class Exclusion:
    name: str
    shape: str
    """Terms that must all hold. `a|b` is a statement with either label, and `a>b` a `b` that may
    run inside an `a`."""

    def covers(self, program: Body) -> bool:
        terms = self.shape.split()
        present = {label for statement in walk(program) for label in statement.labels}
        steps = (step for term in terms for step in term.split(">"))
        if any(present.isdisjoint(step.split("|")) for step in steps):
            return False  # Most programs, found cheaply.
        return all(_holds(term, program) for term in terms)


_LATE: Final = "finalizer|another_finalizer|waiting_thread"
"""Bodies that run after the handlers."""

OPEN: Final = (
    Exclusion("handler.error-info-after-rescue", "handler>rescues|jump|throw handler>reads_error"),
    Exclusion("termination.tracing-leftovers", f"{_LATE}>tracers"),
    Exclusion("finalizer.changes-at-exit", "finalizer|another_finalizer>finalizers"),
    Exclusion("signal.main-thread", "threads>signals"),
    Exclusion("signal.handlers-do-not-nest", "trap>signals"),
    Exclusion("signal.in-exit-trap", "exit_trap>signals"),
    Exclusion("signal.in-finalizers", "collected>signals collected>fiber|suspended_fiber"),
    Exclusion("tracing.exit-line", "positions rescues|ensures"),
)  # fmt: skip

DEFECTS: Final = (
    Exclusion("finalizer/error_throw", "finalizers>throw|jump|thread_exit"),
    Exclusion("handler/top_level_return_is_orphaned", "handler>return"),
    Exclusion("tracing/singleton_class_body_events", "singleton_class tracers"),
    Exclusion("tracing/top_level_return_is_silent", "return tracers"),
    Exclusion("tracing/line_empty_begin", "lines rescues|ensures empty"),
    Exclusion("tracepoint/end_block_is_one_block", "end_block tracers"),
    Exclusion("unwinding/return_in_ensure_under_empty_ensure", "ensure>ensure>return empty"),
    Exclusion("unwinding/outer_ensure_raises_during_next", "ensure>ensure>jump"),
    Exclusion("termination/no_new_threads_after_late_trap", f"{_LATE}>signals threads"),
    Exclusion("unwinding/top_level_return", "return"),
    Exclusion("dispatch/call_plain_after_private", "private"),
    Exclusion("dispatch/super_in_method_defined_from_outside", "define_method>super"),
    Exclusion("dispatch/super_after_prepend_while_running", "method>mixin super"),
    Exclusion("dispatch/alias_to_its_own_name", "alias"),
    Exclusion("class/inherited_with_class_new", "inherited anonymous_class"),
)  # fmt: skip


def applying(known_defects: Container[str]) -> list[Exclusion]:
    return [*OPEN, *(exclusion for exclusion in DEFECTS if exclusion.name in known_defects)]
