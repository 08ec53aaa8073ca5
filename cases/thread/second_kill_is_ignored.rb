# A second kill does not cut the clean-up of the first short.
# rules: thread.kill-once
# requires: Thread Queue sleep
gate = Queue.new
thread = Thread.new do
  sleep
ensure
  $dying = true
  puts gate.pop
end
Thread.pass until thread.stop?
thread.kill
Thread.pass until $dying
thread.kill
gate << "clean-up finished"
thread.join
