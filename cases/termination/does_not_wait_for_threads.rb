# The end of the main file starts termination although another thread has work left.
# rules: termination.start
# requires: at_exit Thread Queue
thread = Thread.new { Queue.new.pop; puts "never" }
Thread.pass until thread.stop?
at_exit { puts "handler" }
