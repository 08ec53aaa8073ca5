"""Writes cases/thread/blocked_*.rb: kinds of interrupt x places where a thread waits.

An interrupt that ends the wait is followed by a look at what was waited on. One that must not end
it is followed by a release, which has to come first in the output.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

CHAPTER = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Place:
    """A wait. TARGET in its code stands for the waiting thread."""

    name: str
    title: str
    wait: str
    setup: str = ""
    release: str = ""
    check: str = ""
    requires: str = ""
    rule: str = "thread.interrupts-blocking"
    blocked: str = "TARGET.stop?"


@dataclass(frozen=True)
class Interrupt:
    """A program whose upper-case lines stand for the parts of a place."""

    name: str
    title: str
    rule: str
    target: str
    code: str
    requires: str = ""


PLACES = (
    Place("sleep", "sleep", "sleep", release="TARGET.wakeup", requires="sleep"),
    Place("timed_sleep", "a sleep with a limit", "sleep 1000", requires="sleep"),
    Place("stop", "Thread.stop", "Thread.stop"),
    Place(
        "pop",
        "Queue#pop",
        "p queue.pop",
        "queue = Queue.new",
        "queue << :item",
        "queue << :later\np queue.num_waiting, queue.pop",
        "Queue",
    ),
    Place(
        "push",
        "SizedQueue#push",
        "queue.push(:second)",
        "queue = SizedQueue.new(1)\nqueue << :first",
        "queue.pop",
        "p queue.pop, queue.empty?",
        "SizedQueue",
    ),
    Place(
        "lock",
        "Mutex#lock",
        "mutex.lock\np mutex.owned?",
        "mutex = Mutex.new\ngate = Queue.new\n"
        "holder = Thread.new { mutex.synchronize { gate.pop } }\nThread.pass until mutex.locked?",
        "gate << :open",
        "p mutex.locked?\ngate << :open\nholder.join\np mutex.try_lock",
        "Mutex Queue",
    ),
    Place(
        "condition",
        "ConditionVariable#wait",
        "mutex.synchronize do\n  condition.wait(mutex) until ready\nensure\n  p mutex.owned?\nend",
        "mutex = Mutex.new\ncondition = ConditionVariable.new\nready = false",
        "mutex.synchronize { ready = true; condition.signal }",
        "p mutex.locked?",
        "Mutex ConditionVariable",
        "thread.wait-relocks",
    ),
    Place(
        "mutex_sleep",
        "Mutex#sleep",
        "mutex.synchronize do\n  mutex.sleep(1000)\nensure\n  p mutex.owned?\nend",
        "mutex = Mutex.new",
        check="p mutex.locked?",
        requires="Mutex",
        rule="thread.wait-relocks",
    ),
    Place(
        "join",
        "Thread#value",
        "p other.value",
        "gate = Queue.new\nother = Thread.new { gate.pop }",
        "gate << :finished",
        "gate << :later\np other.value",
        "Queue",
    ),
    Place(
        "read",
        "a read from a pipe",
        "p reader.gets",
        "reader, writer = IO.pipe",
        'writer.puts "line"',
        'writer.puts "later"\np reader.gets',
        "IO.pipe",
    ),
    Place(
        "write",
        "a write to a full pipe",
        'writer.write("x" * 300_000)\nwriter.close',
        "reader, writer = IO.pipe",
        "reader.read",
        "writer.close\np reader.read.size < 300_000",
        "IO.pipe",
    ),
    Place(
        "select",
        "IO.select",
        "p IO.select([reader])[0] == [reader]",
        "reader, writer = IO.pipe",
        'writer.puts "line"',
        'writer.puts "later"\np IO.select([reader])[0] == [reader]',
        "IO.pipe IO.select",
    ),
    Place(
        "wait",
        "Process.wait",
        "p Process.wait2(child)[1].exitstatus",
        "reader, writer = IO.pipe\nchild = fork { writer.close; reader.read; exit!(7) }",
        "writer.close",
        "writer.close\np Process.wait2(child)[1].exitstatus",
        "IO.pipe fork Process.wait",
    ),
    Place(
        "fiber",
        "a pop inside a fiber",
        'Fiber.new do\n  p queue.pop\nensure\n  puts "fiber"\nend.resume',
        "queue = Queue.new",
        "queue << :item",
        "p queue.num_waiting",
        "Fiber Queue",
    ),
    Place(
        "spin",
        "a loop that calls nothing",
        "spinning = true\nnil while spinning",
        "spinning = false",
        "spinning = false",
        blocked="spinning",
    ),
)

# The waits that must deliver an interrupt which is masked with :on_blocking.
BLOCKING = ("sleep", "timed_sleep", "stop", "pop", "push", "condition", "select", "fiber")

INTERRUPTS = (
    Interrupt(
        "raise",
        "Thread#raise ends {}",
        "thread.raise",
        "thread",
        """
        thread = Thread.new do
          WAIT
        rescue => error
          error.message
        end
        UNTIL_BLOCKED
        thread.raise "interrupted"
        p thread.value
        CHECK
        """,
    ),
    Interrupt(
        "kill",
        "Thread#kill ends {}",
        "thread.kill",
        "thread",
        """
        thread = Thread.new do
          WAIT
        rescue Exception
          puts "never"
        ensure
          puts "ensure"
        end
        UNTIL_BLOCKED
        p thread.kill.value
        CHECK
        """,
    ),
    Interrupt(
        "masked",
        "A masked exception does not end {}",
        "thread.mask-never",
        "thread",
        """
        thread = Thread.new do
          Thread.handle_interrupt(RuntimeError => :never) do
            WAIT
            puts "wait finished"
          end
        rescue => error
          error.message
        end
        UNTIL_BLOCKED
        thread.raise "deferred"
        Thread.pass
        UNTIL_BLOCKED
        puts "releasing"
        RELEASE
        p thread.value
        """,
    ),
    Interrupt(
        "on_blocking",
        "An exception deferred until the thread blocks ends {}",
        "thread.mask-on-blocking",
        "thread",
        """
        thread = Thread.new do
          Thread.handle_interrupt(RuntimeError => :on_blocking) do
            Thread.current.raise "deferred"
            reached = true
            WAIT
          rescue => error
            [reached, error.message]
          end
        end
        p thread.value
        CHECK
        """,
    ),
    Interrupt(
        "shutdown",
        "The end of the program ends {} in another thread",
        "thread.shutdown-kill",
        "thread",
        """
        thread = Thread.new do
          WAIT
        ensure
          puts "ensure"
        end
        UNTIL_BLOCKED
        puts "main ends"
        """,
    ),
    Interrupt(
        "signal",
        "An untrapped signal ends {} in the main thread",
        "signal.blocked-main",
        "Thread.main",
        """
        begin
          Thread.new do
            UNTIL_BLOCKED
            Process.kill("TERM", Process.pid)
            sleep
          end
          WAIT
        rescue SignalException => error
          puts error.message
        end
        CHECK
        """,
        "Process.kill SignalException sleep",
    ),
    Interrupt(
        "trap_throw",
        "A throw from a signal handler ends {}",
        "signal.blocked-main",
        "Thread.main",
        """
        trap("USR1") { throw :out, :thrown }
        result = catch(:out) do
          Thread.new do
            UNTIL_BLOCKED
            Process.kill("USR1", Process.pid)
            sleep
          end
          WAIT
        end
        p result
        CHECK
        """,
        "Process.kill trap catch sleep",
    ),
    Interrupt(
        "trap_return",
        "After a signal handler that returns, the thread waits again in {}",
        "signal.blocked-main",
        "Thread.main",
        """
        handled = false
        trap("USR1") { handled = true }
        Thread.new do
          UNTIL_BLOCKED
          Process.kill("USR1", Process.pid)
          Thread.pass until handled
          UNTIL_BLOCKED
          puts "releasing"
          RELEASE
        end
        WAIT
        puts "wait finished"
        """,
        "Process.kill trap",
    ),
)


def applies(interrupt: Interrupt, place: Place) -> bool:
    if interrupt.name == "on_blocking" and place.name not in BLOCKING:
        return False
    if interrupt.name == "trap_throw" and place.name == "fiber":  # A throw cannot leave a fiber.
        return False
    if "RELEASE" in interrupt.code and not place.release:
        return False
    # At shutdown the thread that is waited for dies too, so either event may end the wait.
    return not (interrupt.name == "shutdown" and place.name in ("lock", "join"))


def program(interrupt: Interrupt, place: Place) -> str:
    parts = {
        "WAIT": place.wait,
        "RELEASE": place.release,
        "CHECK": place.check,
        "UNTIL_BLOCKED": f"Thread.pass until {place.blocked}",
    }
    lines = [place.setup]
    for line in dedent(interrupt.code).split("\n"):
        marker = line.strip()
        lines.append(indent(parts[marker], line.removesuffix(marker)) if marker in parts else line)
    return "\n".join(line for line in lines if line).replace("TARGET", interrupt.target)


def cases() -> Iterator[tuple[str, str]]:
    for place in PLACES:
        for interrupt in INTERRUPTS:
            if applies(interrupt, place):
                requires = dict.fromkeys(f"Thread {place.requires} {interrupt.requires}".split())
                lines = [
                    f"# {interrupt.title.format(place.title)}.",
                    f"# rules: {place.rule} {interrupt.rule}",
                    f"# requires: {' '.join(requires)}",
                    "# generator: blocked.py",
                    program(interrupt, place),
                ]
                yield f"blocked_in_{place.name}_gets_{interrupt.name}", "\n".join(lines) + "\n"


def main() -> None:
    for old in CHAPTER.glob("blocked_in_*.rb"):
        old.unlink()
    for name, text in cases():
        (CHAPTER / f"{name}.rb").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
