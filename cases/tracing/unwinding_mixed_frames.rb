# A throw across alternating Ruby and native frames closes each in order.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func catch
def inner = [1].map { throw :out }
def outer = [1].each { inner }
set_trace_func proc { |event, _file, _line, name|
  next unless %w[return c-return].include?(event) && %i[inner outer each map catch throw].include?(name)
  puts "#{event} #{name}"
}
catch(:out) { outer }
set_trace_func nil
