# Optional parameters, bound through send.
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
def take(a = :a, b = [a]) = [a, b]
report('') { send(:take) }
report('1') { send(:take, 1) }
report('nil, nil') { send(:take, nil, nil) }
report('1, 2, 3') { send(:take, 1, 2, 3) }
report('[1, 2]') { send(:take, [1, 2]) }
report('*[], 1') { send(:take, *[], 1) }
report('k: 1') { send(:take, k: 1) }
