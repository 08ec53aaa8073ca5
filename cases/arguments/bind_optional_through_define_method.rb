# Optional parameters, bound through a method made by define_method.
# rules: arguments.lambdas-are-strict arguments.defaults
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
  define_method(:take) { |a = :a, b = [a]| [a, b] }
end
report('') { Box.new.take() }
report('1') { Box.new.take(1) }
report('nil, nil') { Box.new.take(nil, nil) }
report('1, 2, 3') { Box.new.take(1, 2, 3) }
report('[1, 2]') { Box.new.take([1, 2]) }
report('*[], 1') { Box.new.take(*[], 1) }
report('k: 1') { Box.new.take(k: 1) }
