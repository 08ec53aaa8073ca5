# A required and an optional keyword, bound through Class#new.
# rules: arguments.forwarding arguments.keywords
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
  def initialize(k:, l: :l) = @bound = [k, l]
end
report('') { Box.new().bound }
report('k: 1') { Box.new(k: 1).bound }
report('l: 2, k: 1') { Box.new(l: 2, k: 1).bound }
report('l: 2') { Box.new(l: 2).bound }
report('k: 1, m: 3') { Box.new(k: 1, m: 3).bound }
report('{ k: 1 }') { Box.new({ k: 1 }).bound }
report('**{ k: 1 }, l: 2') { Box.new(**{ k: 1 }, l: 2).bound }
report('0, k: 1') { Box.new(0, k: 1).bound }
