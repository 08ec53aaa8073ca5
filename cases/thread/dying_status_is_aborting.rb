# A killed thread reads its own status as aborting.
# rules: thread.kill-once
# requires: Thread
Thread.new do
  Thread.exit
ensure
  p Thread.current.status, Thread.current.alive?
end.join
