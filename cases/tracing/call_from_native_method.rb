# A Ruby method called by a native one fires inside the native pair.
# rules: tracing.call-events tracing.native-events
# requires: set_trace_func
class Item
  def ping; end
end
items = [Item.new, Item.new]
set_trace_func proc { |event, _file, _line, name|
  next unless %w[call return c-call c-return].include?(event) && %i[each ping].include?(name)
  puts "#{event} #{name}"
}
items.each(&:ping)
set_trace_func nil
