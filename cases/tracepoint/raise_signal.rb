# A signal that becomes an exception fires raise.
# rules: tracepoint.raise-event
# requires: TracePoint trap Process
trap("INT", "DEFAULT")
trace = TracePoint.trace(:raise) { |tp| p tp.raised_exception.class }
begin
  Process.kill("INT", Process.pid)
  sleep
rescue Interrupt
  puts "rescued"
end
trace.disable
