# A thread killed at once may never reach its begin.
# rules: thread.kill-before-start
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  puts "ensure"
end
p thread.kill.join.status
