# exit in a dying thread does not change the status.
# rules: termination.dying-threads-have-no-say
# requires: exit Thread sleep
thread = Thread.new do
  sleep
ensure
  exit 5
end
Thread.pass until thread.stop?
exit 3
