# A targeted TracePoint runs after an untargeted one, whatever their ages.
# rules: tracepoint.order-of-targeted
# requires: TracePoint
def work; end
general = TracePoint.trace(:call) { |tp| puts "general" if tp.method_id == :work }
targeted = TracePoint.new(:call) { puts "targeted" }
targeted.enable(target: method(:work)) { work }
general.disable
