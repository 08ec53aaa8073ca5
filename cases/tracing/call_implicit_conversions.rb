# Methods that the language calls by itself fire events.
# rules: tracing.call-events
# requires: set_trace_func
class Thing
  def to_s = "thing"
  def to_a = [1]
  def to_proc = proc {}
  def to_hash = {}
end
def take(*, **) = nil
thing = Thing.new
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if event == "call" && %i[to_s to_a to_proc to_hash].include?(name)
}
text = "#{thing}"
take(*thing)
take(**thing)
take(&thing)
set_trace_func nil
