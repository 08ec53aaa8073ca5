# An unjoined thread's error is reported and does not change the status.
# rules: thread.uncaught-error
# requires: Thread error_global
# stderr: lost in thread
thread = Thread.new { raise "lost in thread" }
Thread.pass while thread.alive?
p $!
puts "main goes on"
