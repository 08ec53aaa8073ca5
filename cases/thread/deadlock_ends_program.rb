# An unrescued deadlock terminates normally with status 1.
# rules: thread.deadlock
# requires: Thread Queue at_exit
# stderr: No live threads left
at_exit { puts "at_exit" }
Thread.new do
  Queue.new.pop
ensure
  puts "thread killed"
end.join
