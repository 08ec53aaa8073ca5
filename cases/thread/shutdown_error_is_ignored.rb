# An error from a thread killed at shutdown does not change the status, even with abort_on_exception.
# rules: thread.shutdown-kill
# requires: Thread sleep
Thread.abort_on_exception = true
thread = Thread.new do
  sleep
ensure
  puts "ensure"
  raise "ignored"
end
Thread.pass until thread.stop?
