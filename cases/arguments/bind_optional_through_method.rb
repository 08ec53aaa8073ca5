# Optional parameters, bound through Method#call.
# rules: arguments.forwarding arguments.defaults
# requires: Method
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
def take(a = :a, b = [a]) = [a, b]
report('') { method(:take).call() }
report('1') { method(:take).call(1) }
report('nil, nil') { method(:take).call(nil, nil) }
report('1, 2, 3') { method(:take).call(1, 2, 3) }
report('[1, 2]') { method(:take).call([1, 2]) }
report('*[], 1') { method(:take).call(*[], 1) }
report('k: 1') { method(:take).call(k: 1) }
