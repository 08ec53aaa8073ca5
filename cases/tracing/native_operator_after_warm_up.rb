# A site that has run many times untraced fires once tracing is on.
# rules: tracing.native-operators
# requires: set_trace_func
def add(a, b) = a + b
200.times { add(1, 2) }
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[c-call c-return].include?(event) && name == :+
}
add(1, 2)
set_trace_func nil
