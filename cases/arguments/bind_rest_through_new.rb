# A required and a rest parameter, bound through Class#new.
# rules: arguments.forwarding arguments.positional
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
  def initialize(a, *rest) = @bound = [a, rest]
end
report('') { Box.new().bound }
report('1') { Box.new(1).bound }
report('1, 2, 3') { Box.new(1, 2, 3).bound }
report('[1, 2]') { Box.new([1, 2]).bound }
report('*[1], 2, *[3]') { Box.new(*[1], 2, *[3]).bound }
report('1, k: 2') { Box.new(1, k: 2).bound }
report('1, **{}') { Box.new(1, **{}).bound }
