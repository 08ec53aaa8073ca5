# A thread that a handler starts is killed after the remaining handlers.
# rules: termination.threads-killed
# requires: at_exit Thread sleep
at_exit { puts "older handler" }
at_exit do
  thread = Thread.new do
    sleep
  ensure
    puts "thread"
  end
  Thread.pass until thread.stop?
end
