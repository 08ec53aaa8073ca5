# Passing trap's result back restores the default exception.
# rules: signal.trap-result
# requires: trap SignalException Process.kill sleep
previous = trap("TERM") { puts "never" }
trap("TERM", previous)
begin
  Process.kill("TERM", Process.pid)
  sleep
rescue SignalException => e
  puts e.message
end
