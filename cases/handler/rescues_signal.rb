# A handler can rescue the exception of a signal that arrives while it runs.
# rules: handler.exception-ends-one
# requires: at_exit SignalException sleep
# signal: TERM after ready
$stdout.sync = true
at_exit do
  puts "ready"
  sleep
rescue SignalException => error
  puts error.message
end
