# An optional and a block parameter, bound through a method made by define_method.
# rules: arguments.lambdas-are-strict arguments.block-argument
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
  define_method(:take) { |a = :a, &block| [a, block && block.call(5)] }
end
report('') { Box.new.take() }
report('&proc { |n| n + 1 }') { Box.new.take(&proc { |n| n + 1 }) }
report('1, &:to_s') { Box.new.take(1, &:to_s) }
report('*[1], &nil') { Box.new.take(*[1], &nil) }
report('k: 1, &:to_s') { Box.new.take(k: 1, &:to_s) }
