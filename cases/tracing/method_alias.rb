# An alias reports the original name.
# rules: tracing.method-argument
# requires: set_trace_func
class Box
  def original; end
  alias nickname original
end
set_trace_func proc { |event, _file, _line, name|
  next unless %w[call return].include?(event) && %i[original nickname].include?(name)
  puts "#{event} #{name}"
}
Box.new.nickname
set_trace_func nil
