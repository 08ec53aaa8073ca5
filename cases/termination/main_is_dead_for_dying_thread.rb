# The main thread is no longer alive when other threads die.
# rules: termination.main-thread-dead
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  p Thread.main.alive?, Thread.main.status
end
Thread.pass until thread.stop?
