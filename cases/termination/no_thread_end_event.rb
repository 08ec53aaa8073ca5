# Threads that termination kills fire no thread_end event.
# rules: termination.tracing-stops
# requires: Thread TracePoint sleep
thread = Thread.new do
  sleep
ensure
  puts "dying"
end
Thread.pass until thread.stop?
TracePoint.new(:thread_end) { puts "thread_end" }.enable
Thread.new {}.join
