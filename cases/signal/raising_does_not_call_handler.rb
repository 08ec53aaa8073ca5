# A raised SignalException is no signal, so the handler stays unused.
# rules: signal.exception-objects
# requires: trap SignalException
trap("TERM") { puts "never" }
begin
  raise SignalException, "TERM"
rescue SignalException
  puts "rescued"
end
