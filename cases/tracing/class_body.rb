# class and end bracket a class body.
# rules: tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[class end].include?(event) && file == __FILE__
}
class Box
  puts "body"
end
set_trace_func nil
