# class << obj fires class and end.
# rules: tracing.singleton-class-events
# requires: set_trace_func
object = Object.new
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[class end].include?(event) && file == __FILE__
}
class << object
  puts "body"
end
set_trace_func nil
