# A tracer put on another thread sees that thread and not the one that set it.
# rules: tracing.thread-scope
# requires: Thread Thread#add_trace_func Queue
def work(who); end
gate = Queue.new
worker = Thread.new { gate.pop; work(:worker) }
worker.add_trace_func proc { |event, _file, _line, name, binding|
  p binding.local_variable_get(:who) if name == :work && event == "call"
}
work(:main)
gate << :go
worker.join
