# Killing a thread that is joining does nothing to the thread it waits for.
# rules: thread.interrupts-blocking
# requires: Thread Queue
gate = Queue.new
target = Thread.new { gate.pop }
joiner = Thread.new { target.join }
Thread.pass until joiner.stop?
joiner.kill.join
gate << :finished
p target.value
