# Clearing one thread leaves the same Proc on another.
# rules: tracing.thread-set-trace-func
# requires: Thread Thread#set_trace_func Queue
def work; end
tracer = proc { |event, _file, _line, name|
  puts Thread.current == Thread.main ? "main" : "worker" if name == :work && event == "call"
}
gate = Queue.new
worker = Thread.new { gate.pop; work }
worker.set_trace_func tracer
Thread.current.set_trace_func tracer
Thread.current.set_trace_func nil
work
gate << :go
worker.join
