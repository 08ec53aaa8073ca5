# Bindings kept from two turns of a block hold separate variables.
# rules: tracepoint.binding
# requires: TracePoint
def work = [1, 2].each { |n| n }
kept = []
TracePoint.new(:b_call) { |tp| kept << tp.binding if tp.method_id == :work }.enable { work }
GC.start
p(kept.map { |scope| scope.local_variable_get(:n) })
