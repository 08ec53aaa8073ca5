# An exception from the block suspends tracing again.
# rules: tracepoint.allow-reentry
# requires: TracePoint
def helper; end
def work; end
trace = TracePoint.new(:call) do |tp|
  puts "helper traced" if tp.method_id == :helper
  next unless tp.method_id == :work
  begin
    TracePoint.allow_reentry { raise IndexError }
  rescue IndexError => e
    p e.class
  end
  helper
  p tp.method_id
end
trace.enable { work }
