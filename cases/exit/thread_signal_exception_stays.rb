# A SignalException that leaves another thread is not passed on.
# rules: exit.from-thread
# requires: Thread SignalException
thread = Thread.new { raise SignalException, "TERM" }
Thread.pass while thread.alive?
puts "still running"
