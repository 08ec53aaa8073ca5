# Class#new around a Ruby initialize.
# rules: tracing.native-new
# requires: set_trace_func
class Box
  def initialize; end
end
set_trace_func proc { |event, _file, _line, name|
  next unless %w[call return c-call c-return].include?(event) && %i[new initialize].include?(name)
  puts "#{event} #{name}"
}
Box.new
set_trace_func nil
