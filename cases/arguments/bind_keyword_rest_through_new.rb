# A rest and a keyword rest parameter, bound through Class#new.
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
  def initialize(*rest, k: :k, **more) = @bound = [rest, k, more]
end
report('') { Box.new().bound }
report('1, m: 2, k: 3') { Box.new(1, m: 2, k: 3).bound }
report('"k" => 1') { Box.new("k" => 1).bound }
report('{ k: 1 }') { Box.new({ k: 1 }).bound }
report('{ k: 1 }, **{}') { Box.new({ k: 1 }, **{}).bound }
report('*[1], **{ m: 2 }, n: 3') { Box.new(*[1], **{ m: 2 }, n: 3).bound }
