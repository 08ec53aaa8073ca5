# allow_reentry raises directly inside another.
# rules: tracepoint.allow-reentry-errors
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  next unless tp.method_id == :work
  TracePoint.allow_reentry do
    begin
      TracePoint.allow_reentry { puts "never" }
    rescue RuntimeError => e
      p e.class
    end
  end
end
trace.enable { work }
