# Inside the block the outer event cannot be read.
# rules: tracepoint.allow-reentry tracepoint.outside-handler
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  next unless tp.method_id == :work
  TracePoint.allow_reentry do
    begin
      tp.event
    rescue RuntimeError => e
      p e.class, e.message
    end
  end
end
trace.enable { work }
