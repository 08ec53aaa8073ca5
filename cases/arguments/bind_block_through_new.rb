# An optional and a block parameter, bound through Class#new.
# rules: arguments.forwarding arguments.block-argument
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
  def initialize(a = :a, &block) = @bound = [a, block && block.call(5)]
end
report('') { Box.new().bound }
report('&proc { |n| n + 1 }') { Box.new(&proc { |n| n + 1 }).bound }
report('1, &:to_s') { Box.new(1, &:to_s).bound }
report('*[1], &nil') { Box.new(*[1], &nil).bound }
report('k: 1, &:to_s') { Box.new(k: 1, &:to_s).bound }
