# A wrapper and the aliased body that it calls report the same name.
# rules: tracing.method-argument
# requires: set_trace_func
class Box
  def work; end
  alias plain_work work
  def work = plain_work
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{name} #{line}" if event == "call" && %i[work plain_work].include?(name)
}
Box.new.work
set_trace_func nil
