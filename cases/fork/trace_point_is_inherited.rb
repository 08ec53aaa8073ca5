# An enabled TracePoint fires in the child.
# rules: fork.tracing
# requires: fork Process.wait TracePoint
def work; end
role = "parent"
TracePoint.new(:call) { |event| puts role if event.method_id == :work }.enable
Process.wait(fork { role = "child"; work })
work
