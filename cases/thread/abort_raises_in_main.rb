# A thread's own flag sends its error to the main thread.
# rules: thread.abort-on-exception
# requires: Thread sleep
begin
  Thread.new { Thread.current.abort_on_exception = true; raise "passed on" }
  sleep
rescue => e
  puts e.message
end
