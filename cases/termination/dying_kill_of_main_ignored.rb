# Killing the main thread from a dying thread does nothing.
# rules: termination.kill-of-the-dead termination.dying-threads-have-no-say
# requires: exit Thread sleep
# editions: 3.1+
thread = Thread.new do
  sleep
ensure
  Thread.main.kill
  puts "thread goes on"
end
Thread.pass until thread.stop?
exit 3
