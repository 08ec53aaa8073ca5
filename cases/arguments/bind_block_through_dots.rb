# An optional and a block parameter, bound through a method that forwards with ....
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
def take(a = :a, &block) = [a, block && block.call(5)]
def relay(...) = take(...)
report('') { relay() }
report('&proc { |n| n + 1 }') { relay(&proc { |n| n + 1 }) }
report('1, &:to_s') { relay(1, &:to_s) }
report('*[1], &nil') { relay(*[1], &nil) }
report('k: 1, &:to_s') { relay(k: 1, &:to_s) }
