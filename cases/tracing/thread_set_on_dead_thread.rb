# A finished thread accepts a tracer, which never runs.
# rules: tracing.thread-set-trace-func tracing.thread-scope
# requires: Thread Thread#add_trace_func Thread#set_trace_func
dead = Thread.new {}.join
tracer = proc { puts "never" }
p dead.set_trace_func(tracer).equal?(tracer)
p dead.add_trace_func(tracer).equal?(tracer)
Thread.new { "a".upcase }.join
