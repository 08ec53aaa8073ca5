# A thread that termination kills has the status aborting.
# rules: termination.threads-killed
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  p Thread.current.status, Thread.current.alive?
end
Thread.pass until thread.stop?
