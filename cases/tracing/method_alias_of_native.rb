# An alias of a native method reports the original name.
# rules: tracing.method-argument
# requires: set_trace_func
class String
  alias shout upcase
end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[c-call c-return].include?(event) && %i[upcase shout].include?(name)
}
"a".shout
set_trace_func nil
