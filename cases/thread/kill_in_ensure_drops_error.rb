# An error in flight is lost when its ensure clause is killed.
# rules: thread.kill-inside-ensure
# requires: Thread sleep
thread = Thread.new do
  raise "lost"
ensure
  sleep
end
Thread.pass until thread.stop?
p thread.kill.value, thread.status
