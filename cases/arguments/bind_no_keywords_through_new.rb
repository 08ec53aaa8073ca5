# A parameter and **nil, bound through Class#new.
# rules: arguments.forwarding arguments.keywords-are-not-hashes
# requires: no_keywords_parameter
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
  def initialize(a, **nil) = @bound = [a]
end
report('1') { Box.new(1).bound }
report('k: 1') { Box.new(k: 1).bound }
report('{ k: 1 }') { Box.new({ k: 1 }).bound }
report('1, **{}') { Box.new(1, **{}).bound }
report('1, k: 2') { Box.new(1, k: 2).bound }
