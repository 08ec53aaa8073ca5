# A wait with a limit is no deadlock.
# rules: thread.deadlock
# requires: Thread Queue
thread = Thread.new { Queue.new.pop }
p thread.join(0.01)
