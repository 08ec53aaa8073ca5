# A target that retries can be interrupted again.
# rules: thread.raise
# requires: Thread Queue sleep
seen = Queue.new
thread = Thread.new do
  seen << :waiting
  sleep
rescue => e
  retry if e.message == "again"
  e.message
end
p seen.pop
thread.raise "again"
p seen.pop
thread.raise "stop"
p thread.value
