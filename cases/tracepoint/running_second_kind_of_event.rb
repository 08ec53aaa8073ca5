# A new kind of event reaches a frame that is already traced for another.
# rules: tracepoint.running-frames
# requires: TracePoint
def work(returns)
  returns.enable
  puts "body"
end
lines = TracePoint.new(:line) { |tp| p [tp.event, tp.lineno] if tp.method_id == :work }
returns = TracePoint.new(:return) { |tp| p [tp.event, tp.lineno] if tp.method_id == :work }
lines.enable { work(returns) }
returns.disable
