# An aliased reader reports the attribute's name.
# rules: tracing.native-accessors tracing.method-argument
# requires: set_trace_func
class Box
  attr_reader :weight
  alias mass weight
end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %i[weight mass].include?(name)
}
Box.new.mass
set_trace_func nil
