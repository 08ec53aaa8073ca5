# kill returns while the target is still cleaning up.
# rules: thread.kill
# requires: Thread Queue sleep
gate = Queue.new
thread = Thread.new do
  sleep
ensure
  puts gate.pop
end
Thread.pass until thread.stop?
p thread.kill == thread, thread.alive?
gate << "clean-up finished"
thread.join
