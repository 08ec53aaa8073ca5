# The raise event follows the c-return of Kernel#raise and names the caller.
# rules: tracing.raise-order
# requires: set_trace_func
def work = raise("stop")
set_trace_func proc { |event, _file, _line, name|
  next unless %w[c-call c-return raise return].include?(event) && %i[raise work].include?(name)
  puts "#{event} #{name}"
}
work rescue nil
set_trace_func nil
