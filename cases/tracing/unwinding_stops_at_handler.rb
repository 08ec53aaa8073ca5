# The frame that rescues fires return only when it really ends.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
def inner = raise("stop")
def outer
  inner
rescue
  puts "rescued"
end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && %i[inner outer].include?(name)
}
outer
set_trace_func nil
