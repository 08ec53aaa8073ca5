"""The statements that programs are made of.

A form is a template. `@body` on a line of its own is a list of statements, `@n` is a number
that no other statement has, and any other `@word` is drawn from `WORDS`.

Every form ends, prints nothing that varies between processes, and signals only its own process.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Final


class Scope(Enum):
    """What a statement is directly inside, as far as Ruby's syntax cares."""

    TOP = auto()
    BLOCK = auto()
    METHOD = auto()
    CLASS = auto()


@dataclass(frozen=True, slots=True)
class Form:
    name: str
    weight: int
    rule: str
    """What the form exercises. At level cruby, only a Ruby that must follow it gets the form."""
    template: str
    requires: str = ""
    tags: str = ""
    scope: Scope | None = None
    """That of the bodies, if it is not the form's own."""
    bans: str = ""
    """Tags that the bodies may not hold, because the program could then run for ever."""
    editions: str = ""
    """As in the header of a case."""

    @property
    def labels(self) -> frozenset[str]:
        return _labels(self.name, self.tags)

    @property
    def words(self) -> tuple[str, ...]:
        return _words(self.template)

    @property
    def body_count(self) -> int:
        return self.template.count("@body")


HOLE: Final = re.compile(r"@([a-z]+)")


@cache
def _labels(name: str, tags: str) -> frozenset[str]:
    return frozenset([name, *tags.split()])


@cache
def _words(template: str) -> tuple[str, ...]:
    return tuple(word for word in dict.fromkeys(HOLE.findall(template)) if word in WORDS)


WORDS: Final = {
    "class": ("A", "B"),
    "owner": ("A", "B", "M"),
    "method": ("foo", "bar"),
    "other": ("bar", "foo"),
    "mixin": ("include", "prepend"),
    "status": ("3", "0", "4"),
    "error": ("RuntimeError", "Exception", "StopIteration"),
    "rescued": ("Exception", "StandardError"),
    "signal": ("USR1", "TERM", "INT"),
    "command": ("DEFAULT", "IGNORE", "EXIT"),
    "timing": ("never", "immediate"),
    "turn": ("1", "2", "3"),
    "event": ("call", "return", "line", "class", "end", "b_call", "b_return"),
    "frames": (":call, :return", ":class, :end", ":b_call, :b_return"),
}
"""The first of each is the plainest, which shrinking prefers."""

SETUP: Final = {
    r"exit!|Process\.kill": "$stdout.sync = true",
    r"KEPT": "KEPT = []",
    r"LOCK": "LOCK = Mutex.new",
    r"TRACES": "TRACES = []",
    r"\bM\b": "module M; end",
    r"\b(Base|A|B)\b": 'class Base; def foo; puts "foo"; end; def bar; puts "bar"; end; K = 0; end',
    r"\b(A|B)\b": "class A < Base; end",
    r"\bB\b": "class B < A; end",
    r"call_foo": "def call_foo(object); object.foo; end",
    r"call_bar": "def call_bar(object); object.bar; end",
    r"read_k": "def read_k; B::K; end",
}
"""A program starts with each line whose pattern it, or a later one of these lines, matches."""

_BLOCK: Final = Scope.BLOCK

SAY: Final = Form("say", 0, "", 'puts "@n"')

_UNWINDING: Final = (
    Form("error_info", 12, "unwinding.error-info", 'puts "@n #{$!.class}"', "error_global", "reads_error"),
    Form("ensure", 14, "unwinding.ensure-runs", "begin\n  @body\nensure\n  @body\nend", tags="ensures"),
    Form("rescue", 14, "unwinding.rescue-matching", """\
begin
  @body
rescue @rescued => error
  puts "@n #{error.class}"
  @body
end""", tags="rescues"),
    Form("retry", 2, "unwinding.retry", """\
tries@n = 0
begin
  @body
rescue @rescued
  retry if (tries@n += 1) < 2
end""", tags="rescues"),
    Form("twice", 5, "dispatch.call-cache", "[1, 2].each do\n  @body\nend", scope=_BLOCK),
    Form("lambda", 3, "unwinding.return", "lambda do\n  @body\nend.call", scope=_BLOCK),
    Form("catch", 3, "unwinding.throw", "catch(:tag) do\n  @body\nend", "catch", scope=_BLOCK),
    Form("fiber", 3, "thread.fiber-end", "Fiber.new do\n  @body\nend.resume", "Fiber", scope=_BLOCK),
    Form("suspended_fiber", 1, "termination.fibers-abandoned", """\
Fiber.new do
  Fiber.yield
ensure
  @body
end.resume""", "Fiber", "ensures", _BLOCK),
)  # fmt: skip

_LEAVING: Final = (
    Form("raise", 14, "unwinding.raise", "raise @error", tags="leaves"),
    Form("raise_again", 2, "unwinding.error-info", "raise", "error_global", "leaves reads_error"),
    Form("raise_signal", 4, "exit.signal", 'raise SignalException, "@signal"', "SignalException", "leaves"),
    Form("exit", 12, "exit.exit-raises", "exit @status", "exit", "leaves"),
    Form("abort", 2, "exit.abort", 'abort "aborted"', "abort", "leaves"),
    Form("exit_at_once", 1, "exit.immediate", "exit! 7", "exit!", "leaves"),
    Form("throw", 3, "unwinding.throw", "throw :tag", "catch", "leaves"),
    Form("return", 3, "unwinding.return", "return", tags="leaves jump"),
    Form("next", 2, "unwinding.next-and-redo", "next", tags="leaves jump needs_block"),
    Form("break", 3, "unwinding.break", "break", tags="leaves jump needs_block"),
    Form("thread_exit", 2, "thread.kill", "Thread.exit", "Thread", "leaves"),
)  # fmt: skip

_HANDLERS: Final = (
    Form("at_exit", 26, "handler.runs-at-end", "at_exit do\n  @body\nend", "at_exit", "handler", _BLOCK),
    Form("end_block", 3, "handler.end-block", "END {\n  @body\n}", "end_block", "handler", _BLOCK, "jump"),
    Form("exit_trap", 9, "handler.exit-trap", 'trap("EXIT") do\n  @body\nend', "trap", "handler", _BLOCK),
    Form("exit_trap_off", 1, "handler.exit-trap-setting", 'trap("EXIT", "@command")', "trap"),
)  # fmt: skip

_SIGNALS: Final = (
    Form("trap", 6, "signal.trap-handler", 'trap("@signal") do\n  @body\nend', "trap", "",
         _BLOCK, "signals calls"),
    Form("trap_command", 2, "signal.commands", 'trap("@signal", "@command")', "trap"),
    Form("signal", 6, "signal.self-signal-is-synchronous", 'Process.kill("@signal", Process.pid)',
         "Process.kill", "signals"),
    Form("trapped_signal", 7, "signal.self-signal-is-synchronous", """\
trap("@signal") do
  @body
end
Process.kill("@signal", Process.pid)""", "trap Process.kill", "signals trap", _BLOCK, "signals calls"),
)  # fmt: skip

_THREADS: Final = (
    Form("thread", 8, "thread.value", "Thread.new do\n  @body\nend.join", "Thread", "threads", _BLOCK),
    Form("waiting_thread", 7, "termination.threads-killed", """\
ready@n = Queue.new
Thread.new do
  ready@n.push(1) && sleep
ensure
  @body
end
ready@n.pop""", "Thread Queue", "threads ensures", _BLOCK),
    Form("killed_thread", 4, "thread.kill", """\
ready@n = Queue.new
thread@n = Thread.new do
  ready@n.push(1) && sleep
ensure
  @body
end
ready@n.pop && thread@n.kill.join""", "Thread Queue", "threads ensures", _BLOCK),
    Form("interrupted_thread", 3, "thread.raise", """\
ready@n = Queue.new
thread@n = Thread.new do
  ready@n.push(1) && sleep
rescue Exception
  @body
end
ready@n.pop && thread@n.raise(@error)
thread@n.join""", "Thread Queue", "threads rescues", _BLOCK),
    Form("race", 1, "thread.value", """\
thread@n = Thread.new { puts "@n thread" }
puts "@n main"
thread@n.join""", "Thread", "threads"),
    Form("synchronize", 4, "thread.mutex-release", "LOCK.synchronize do\n  @body\nend", "Mutex", scope=_BLOCK),
    Form("mask", 3, "thread.mask-never", """\
Thread.handle_interrupt(Exception => :@timing) do
  @body
end""", "Thread.handle_interrupt", scope=_BLOCK),
    Form("raise_in_self", 2, "thread.raise", "Thread.current.raise(@error)", "Thread"),
    Form("which_thread", 3, "handler.main-thread", 'puts "@n #{Thread.current == Thread.main}"', "Thread"),
    Form("thread_status", 2, "termination.main-thread-dead", 'puts "@n #{Thread.current.status}"', "Thread"),
)  # fmt: skip

_FINALIZES: Final = "ObjectSpace.define_finalizer"
_FINALIZERS: Final = (
    Form("finalizer", 13, "finalizer.at-exit", """\
ObjectSpace.define_finalizer(KEPT.push(Object.new).last) do
  @body
end""", _FINALIZES, "finalizers", _BLOCK),
    Form("another_finalizer", 4, "finalizer.order-on-one-object", """\
ObjectSpace.define_finalizer(KEPT.last || KEPT) do
  @body
end""", _FINALIZES, "finalizers", _BLOCK),
    Form("undefine_finalizer", 1, "finalizer.undefine", "ObjectSpace.undefine_finalizer(KEPT.last || KEPT)",
         _FINALIZES, "finalizers"),
    # One stale word can keep any one object, so this drops three and acts on the first to go.
    Form("collected", 5, "finalizer.start-runs-pending", """\
runs@n = 0
finalizer@n = proc do
  next if (runs@n += 1) > 1
  @body
end
[1, 2, 3].each { ObjectSpace.define_finalizer(Object.new, finalizer@n) && nil }
GC.start
puts "INCONCLUSIVE" if runs@n == 0""", _FINALIZES, "finalizers collects", _BLOCK, "collects calls"),
    Form("collect", 1, "gc.registered-callbacks", "GC.start", "GC.start", "collects"),
)  # fmt: skip

# Which built-in methods are written in Ruby is not specified, so events that depend on it are skipped.
_TRACERS: Final = (
    Form("trace_frames", 4, "tracepoint.balanced", """\
TRACES << TracePoint.trace(@frames) { |t| puts "#{t.event} #{t.method_id.inspect}" if t.path == __FILE__ }""",
         "TracePoint", "tracers"),
    Form("trace_block", 3, "tracepoint.enable-block", """\
TracePoint.new(@frames) { |t| puts "#{t.event} #{t.method_id.inspect}" if t.path == __FILE__ }.enable do
  @body
end""", "TracePoint", "tracers", _BLOCK),
    Form("trace_lines", 3, "tracing.line-event", """\
TRACES << TracePoint.trace(:line) { |t| puts "line #{t.lineno}" if t.path == __FILE__ }""",
         "TracePoint", "tracers lines"),
    Form("trace_positions", 2, "tracing.exit-line", """\
TRACES << TracePoint.trace(@frames) { |t| puts "#{t.event} #{t.lineno}" if t.path == __FILE__ }""",
         "TracePoint", "tracers positions"),
    Form("trace_raise", 3, "tracepoint.raise-event", """\
TRACES << TracePoint.trace(:raise) { |t| puts "raise #{t.raised_exception.class}" }""", "TracePoint", "tracers"),
    Form("trace_rescue", 1, "tracepoint.rescue-event", """\
TRACES << TracePoint.trace(:rescue) { |t| puts "rescue #{t.raised_exception.class}" if t.path == __FILE__ }""",
         "TracePoint", "tracers", editions="3.3+"),
    Form("trace_action", 4, "tracing.tracer-leaves", """\
events@n = 0
TracePoint.trace(:@event) do |t|
  next unless t.path == __FILE__ && (events@n += 1) == @turn
  @body
end""", "TracePoint", "tracers lines", _BLOCK, "threads calls tracers"),
    Form("trace_off", 2, "tracepoint.disable", "TRACES.pop&.disable", "TracePoint"),
    Form("trace_func", 3, "tracing.set-trace-func", """\
set_trace_func(proc { |kind, file, _, id| puts "#{kind} #{id.inspect}" if file == __FILE__ && kind !~ /c-|raise/ })""",
         "set_trace_func", "tracers lines"),
    Form("trace_func_off", 1, "tracing.switch-off", "set_trace_func(nil)", "set_trace_func"),
)  # fmt: skip

_CLASSES: Final = (
    Form("class", 5, "class.reopen", "class @class\n  @body\nend", "", "opens", Scope.CLASS),
    Form("module", 1, "class.reopen", "module M\n  @body\nend", "", "opens", Scope.CLASS),
    Form("subclass", 4, "class.create", "class C < @class\n  @body\nend", "", "opens", Scope.CLASS),
    Form("singleton_class", 2, "class.singleton-open", "class << @class\n  @body\nend", "", "opens", Scope.CLASS),
    Form("anonymous_class", 2, "class.inherited", "Class.new(@class) do\n  @body\nend", scope=_BLOCK),
    Form("def", 12, "dispatch.call-cache", """\
@owner.class_eval do
  def @method
    @body
  end
end""", "", "defines method", Scope.METHOD, "calls"),
    Form("def_and_call", 8, "dispatch.call-cache", """\
@class.class_eval do
  def @method
    @body
  end
end
call_@method(B.new)""", "", "defines method calls", Scope.METHOD, "calls"),
    Form("define_method", 4, "dispatch.call-cache", "@owner.define_method(:@method) do\n  @body\nend",
         "", "defines method", _BLOCK, "calls"),
    Form("call", 18, "dispatch.lookup-order", "call_@method(@class.new)", tags="calls"),
    Form("super", 20, "dispatch.super", "super()", tags="needs_method"),
    Form("mixin", 5, "dispatch.mixin-chain", "@class.@mixin(M)", tags="defines"),
    Form("alias", 2, "dispatch.alias", "@class.alias_method(:@method, :@other)", tags="defines"),
    Form("remove", 3, "dispatch.remove-undef", """\
@owner.remove_method(:@method) if @owner.instance_methods(false).include?(:@method)""", tags="defines"),
    Form("undef", 1, "dispatch.remove-undef", "@class.undef_method(:@method)", tags="defines"),
    Form("private", 1, "dispatch.visibility-change", "@class.send(:private, :@method)", tags="defines"),
    Form("method_missing", 1, "dispatch.method-missing", """\
Base.define_method(:method_missing) { |name| name == :@method ? puts("@n missing") : super(name) }"""),
    Form("constant", 2, "dispatch.constant-cache", "@owner.const_set(:K, @n)", tags="defines"),
    Form("read_constant", 3, "dispatch.constant-lookup", 'puts "@n #{read_k}"'),
    Form("inherited", 2, "class.inherited", "def A.inherited(_)\n  @body\nend", "", "hook",
         Scope.METHOD, "opens anonymous_class calls"),
    Form("method_added", 2, "class.method-hooks", "def A.method_added(_)\n  @body\nend", "", "hook",
         Scope.METHOD, "defines calls"),
)  # fmt: skip

FAMILIES: Final = {
    "unwinding": _UNWINDING + _LEAVING,
    "handlers": _HANDLERS,
    "signals": _SIGNALS,
    "threads": _THREADS,
    "finalizers": _FINALIZERS,
    "tracers": _TRACERS,
    "classes": _CLASSES,
}
FORMS: Final = {form.name: form for family in FAMILIES.values() for form in family}
