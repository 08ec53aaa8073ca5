# Optional parameters, bound through Class#new.
# rules: arguments.forwarding arguments.defaults
# generator: bind.py
def show(value)
  return "Hash#{show(value.to_a)}" if value.is_a?(Hash)
  value.is_a?(Array) ? "[#{value.map { |item| show(item) }.join(', ')}]" : value.inspect
end
def report(label)
  puts "(#{label}) gives #{show(yield)}"
rescue ArgumentError
  puts "(#{label}) is refused"
end
class Box
  attr_reader :bound
  def initialize(a = :a, b = [a]) = @bound = [a, b]
end
report('') { Box.new().bound }
report('1') { Box.new(1).bound }
report('nil, nil') { Box.new(nil, nil).bound }
report('1, 2, 3') { Box.new(1, 2, 3).bound }
report('[1, 2]') { Box.new([1, 2]).bound }
report('*[], 1') { Box.new(*[], 1).bound }
report('k: 1') { Box.new(k: 1).bound }
