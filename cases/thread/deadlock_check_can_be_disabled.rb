# With ignore_deadlock the only thread can wait for a signal handler.
# rules: thread.deadlock
# requires: Thread Queue trap
# signal: USR1 after ready
$stdout.sync = true
Thread.ignore_deadlock = true
queue = Queue.new
trap("USR1") { queue << :woken }
puts "ready"
p queue.pop
