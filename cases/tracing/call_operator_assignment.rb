# An operator assignment fires for the reader and then for the writer.
# rules: tracing.call-events
# requires: set_trace_func
class Counter
  def count = 0
  def count=(value); end
end
counter = Counter.new
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && %i[count count=].include?(name)
}
counter.count += 1
set_trace_func nil
