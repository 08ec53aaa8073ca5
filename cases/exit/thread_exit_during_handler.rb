# A thread's exit during a handler ends that handler and sets the status.
# rules: exit.from-thread exit.handler-status
# requires: at_exit exit Thread sleep
at_exit { p $!.status }
at_exit do
  Thread.new { exit 5 }
  sleep
end
