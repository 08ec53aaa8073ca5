# A method made from a block reports the block's first and last lines.
# rules: tracing.position tracing.define-method
# requires: set_trace_func
Object.define_method(:work) do
  puts "body"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[call return].include?(event) && name == :work
}
work
set_trace_func nil
