# An Enumerable method that stops early closes the each method it abandons.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
class Numbers
  include Enumerable
  def each
    yield 1
    yield 2
    puts "never"
  end
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[call return].include?(event) && name == :each
}
p Numbers.new.find { |n| n == 1 }
set_trace_func nil
