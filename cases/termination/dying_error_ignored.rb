# An exception in a dying thread is reported and does not change the status.
# rules: termination.dying-threads-have-no-say
# requires: Thread sleep
# stderr: from the dying thread
thread = Thread.new do
  sleep
ensure
  raise "from the dying thread"
end
Thread.pass until thread.stop?
