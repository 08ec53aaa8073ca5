# Two methods made from one block report their own names.
# rules: tracing.define-method
# requires: set_trace_func
body = proc {}
Object.define_method(:left, &body)
Object.define_method(:right, &body)
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && %i[left right].include?(name)
}
left
right
set_trace_func nil
