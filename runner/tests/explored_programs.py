"""Small programs, each with the whole set of its outcomes as worked out from the rules.

An outcome is the words of stdout, and then `/ENDING` unless that is `exit 0`.
"""

from itertools import permutations

FINAL = """\
def say(word) = proc { puts word }
def track(object, word) = (ObjectSpace.define_finalizer(object, say(word)); object)
"""


def orders(*words):
    return {" ".join(order) for order in permutations(words)}


PROGRAMS = {
    # Threads
    "no_choice": ('at_exit { puts "b" }; puts "a"; exit 3', {"a b/exit 3"}),
    "two_writers": ('t = Thread.new { puts "a" }\nputs "b"\nt.join', orders("a", "b")),
    "three_writers": (
        'a = Thread.new { puts "a" }\nb = Thread.new { puts "b" }\nputs "c"\na.join\nb.join',
        orders("a", "b", "c"),
    ),
    "each_thread_keeps_its_own_order": (
        "t = Thread.new do\n puts 1\n puts 2\nend\nputs :a\nputs :b\nt.join",
        {"a b 1 2", "a 1 b 2", "a 1 2 b", "1 a b 2", "1 a 2 b", "1 2 a b"},
    ),
    "join_orders": ('Thread.new { puts "a" }.join\nputs "b"', {"a b"}),
    "queue_orders": (
        'q = Queue.new\nt = Thread.new { q.pop; puts "b" }\nputs "a"\nq << 1\nt.join',
        {"a b"},
    ),
    "lost_update_between_statements": (
        "n = 0\nt = Thread.new do\n x = n\n n = x + 1\nend\ny = n\nn = y + 1\nt.join\np n",
        {"1", "2"},
    ),
    "lost_update_on_one_line": (
        "n = 0\nt = Thread.new { x = n; n = x + 1 }\ny = n; n = y + 1\nt.join\np n",
        {"1", "2"},
    ),
    "lost_update_across_a_call": (
        "def one = 1\n$n = 0\nt = Thread.new { $n += one }\n$n += one\nt.join\np $n",
        {"1", "2"},
    ),
    "locked_update": (
        "def one = 1\nn = 0\nm = Mutex.new\nt = Thread.new { m.synchronize { n += one } }\n"
        "m.synchronize { n += one }\nt.join\np n",
        {"2"},
    ),
    "memoized_twice": (
        'def make = (puts "made"; 1)\nt = Thread.new { $v ||= make }\n$v ||= make\nt.join',
        {"made", "made made"},
    ),
    "one_of_two_stores_is_seen": (
        "x = y = 0\nt = Thread.new do\n x = 1\n y\nend\ny = 1\nseen = x\np t.value, seen",
        {"1 0", "0 1", "1 1"},
    ),
    "locks_in_opposite_orders": (
        "a, b = Mutex.new, Mutex.new\nt = Thread.new { a.synchronize { b.synchronize {} } }\n"
        'b.synchronize { a.synchronize {} }\nt.join\nputs "done"',
        {"done", "/exit 1"},
    ),
    "locks_in_one_order": (
        "a, b = Mutex.new, Mutex.new\nt = Thread.new { a.synchronize { b.synchronize {} } }\n"
        'a.synchronize { b.synchronize {} }\nt.join\nputs "done"',
        {"done"},
    ),
    "lost_wakeup": (
        "m, c = Mutex.new, ConditionVariable.new\nt = Thread.new { m.synchronize { c.wait(m) } }\n"
        'm.synchronize { c.signal }\nt.join\nputs "done"',
        {"done", "/exit 1"},
    ),
    "guarded_wait": (
        "m, c, go = Mutex.new, ConditionVariable.new, false\n"
        "t = Thread.new { m.synchronize { c.wait(m) until go } }\n"
        'm.synchronize { go = true; c.signal }\nt.join\nputs "done"',
        {"done"},
    ),
    "try_lock": (
        "m = Mutex.new\nt = Thread.new { m.synchronize { 1 } }\np m.try_lock",
        {"true", "false"},
    ),
    "status_of_a_new_thread": ("t = Thread.new { 1 }\np t.alive?", {"true", "false"}),
    "kill_before_or_after_start": (
        't = Thread.new do\n sleep\nensure\n puts "ensure"\nend\nt.kill.join\nputs "end"',
        {"end", "ensure end"},
    ),
    "masked_kill_waits": (
        "q = Queue.new\nt = Thread.new do\n Thread.handle_interrupt(Object => :never) do\n"
        '  q << 1\n  puts "a"\n end\n puts "b"\nend\nq.pop\nt.kill.join',
        {"a", "a b"},
    ),
    "spinning_on_pass": (
        'done = false\nThread.new { done = true }\nThread.pass until done\nputs "seen"',
        {"seen"},
    ),
    "fibers_have_one_order": (
        "f = Fiber.new { puts 1; Fiber.yield; puts 3 }\nf.resume\nputs 2\nf.resume",
        {"1 2 3"},
    ),
    # Termination
    "unjoined_thread": ('Thread.new { puts "a" }\nputs "b"', {"b", "a b", "b a"}),
    "shutdown_order": (
        "def nap(word)\n sleep\nensure\n puts word\nend\n"
        'Thread.new { nap "a" }\nThread.new { nap "b" }\nsleep 1',
        orders("a", "b"),
    ),
    "status_read_from_a_race": ("s = 1\nThread.new { s = 2 }\nexit s", {"/exit 1", "/exit 2"}),
    "abort_on_exception": (
        'Thread.abort_on_exception = true\nt = Thread.new { raise "x" }\nputs "a"\nt.join',
        {"a/exit 1", "/exit 1"},
    ),
    "killed_by_a_signal": (
        '$stdout.sync = true\nThread.new { puts "a" }\nProcess.kill(:KILL, $$)',
        {"/signal KILL", "a/signal KILL"},
    ),
    "trap_runs_on_the_main_thread": (
        "q = Queue.new\ntrap(:USR1) { q << (Thread.current == Thread.main) }\n"
        "Thread.new { Process.kill(:USR1, $$) }\np q.pop",
        {"true"},
    ),
    # The clock
    "an_hour_of_sleep": (
        "start = Time.now\nsleep 3600\np((Time.now - start).round)",
        {"3600"},
    ),
    "join_gives_up": ("t = Thread.new { sleep }\np t.join(600)", {"nil"}),
    # Finalizers and weak references
    "finalized_early_or_at_exit": (FINAL + 'track([], "f")\nputs "a"', orders("a", "f")),
    "finalized_only_once_dropped": (
        FINAL + 'o = track([], "f")\nputs "a"\no = nil\nputs "b"',
        {"a b f", "a f b"},
    ),
    "reachable_until_exit": (
        FINAL + '$o = track([], "f")\nat_exit { puts "b" }\nputs "a"',
        {"a b f"},
    ),
    "collection_disabled": (FINAL + 'GC.disable\ntrack([], "f")\nputs "a"', {"a f"}),
    "three_objects_at_exit": (
        FINAL + "$all = %w[a b c].map { |word| track([], word) }",
        orders("a", "b", "c"),
    ),
    "one_object_keeps_its_order": (
        FINAL + '$o = track(track([], "a"), "b")\n$p = track([], "c")',
        {"a b c", "c a b"},
    ),
    "finalizer_that_holds_its_object": (
        'def make\n o = []\n ObjectSpace.define_finalizer(o, proc { puts "f" })\nend\n'
        'make\nputs "a"',
        {"a f"},
    ),
    "resource_released_while_in_use": (
        "def closer(state) = proc { state[0] = :closed }\n"
        "def handle(state) = ObjectSpace.define_finalizer([], closer(state))\n"
        "state = [:open]\nhandle(state)\nputs state[0]",
        {"open", "closed"},
    ),
    "which_thread_finalizes": (
        "def who = proc { puts Thread.current == Thread.main ? :main : :other }\n"
        "ObjectSpace.define_finalizer([], who)\nThread.new { 1 }.join",
        {"main", "other"},
    ),
    "weak_entry": (
        "map = ObjectSpace::WeakMap.new\nmap[1] = Object.new\np map.key?(1)\np map.key?(1)",
        {"true true", "true false", "false false"},
    ),
    "garbage_on_the_heap": (
        "class Item; end\nItem.new\np ObjectSpace.each_object(Item).count",
        {"0", "1"},
    ),
    "dropped_stream_is_closed": (
        "reader, writer = IO.pipe\nwriter = nil\np reader.read_nonblock(1, exception: false)",
        {":wait_readable", "nil"},
    ),
}
