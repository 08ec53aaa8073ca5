# A method made from an UnboundMethod fires one pair under the original name.
# rules: tracing.define-method
# requires: set_trace_func
class Box
  def original; end
  define_method(:copy, instance_method(:original))
end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && %i[original copy].include?(name)
}
Box.new.copy
set_trace_func nil
