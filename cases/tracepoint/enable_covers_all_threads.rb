# Without a block, enable covers threads old and new.
# rules: tracepoint.enable
# requires: TracePoint Thread Queue
def work; end
gate = Queue.new
old = Thread.new { Thread.current[:label] = :old; gate.pop; work }
trace = TracePoint.new(:call) { |tp| p Thread.current[:label] if tp.method_id == :work }
trace.enable
gate << :go
old.join
Thread.new { Thread.current[:label] = :new; work }.join
trace.disable
