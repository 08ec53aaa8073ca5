# A Method turned into a Proc works as a tracer and does not trace itself.
# rules: tracing.six-arguments
# requires: set_trace_func
def work; end
def observe(event, _file, _line, name, _binding, _owner)
  puts "#{event} #{name}" if name == :work || name == :observe
end
set_trace_func method(:observe).to_proc
work
set_trace_func nil
