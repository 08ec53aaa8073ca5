# A missing method is reported as method_missing.
# rules: tracing.method-argument
# requires: set_trace_func
class Ghost
  def method_missing(name) = puts(name)
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  next unless %w[call return].include?(event) && %i[method_missing vanish].include?(name)
  p [event, name, owner]
}
Ghost.new.vanish
set_trace_func nil
