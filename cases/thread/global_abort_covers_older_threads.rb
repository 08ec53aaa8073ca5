# The global flag is read when a thread dies, and the error skips its creator.
# rules: thread.abort-on-exception
# requires: Thread Queue sleep
gate = Queue.new
Thread.new { Thread.new { gate.pop; raise "from grandchild" } }.join
Thread.abort_on_exception = true
begin
  gate << true
  sleep
rescue => e
  puts e.message
end
