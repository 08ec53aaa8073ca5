# Required parameters, bound through a method that forwards with ....
# rules: arguments.forwarding arguments.count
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
def take(a, b) = [a, b]
def relay(...) = take(...)
report('1') { relay(1) }
report('1, 2') { relay(1, 2) }
report('1, 2, 3') { relay(1, 2, 3) }
report('[1, 2]') { relay([1, 2]) }
report('*[1, 2]') { relay(*[1, 2]) }
report('1, k: 2') { relay(1, k: 2) }
report('1, 2, **{}') { relay(1, 2, **{}) }
