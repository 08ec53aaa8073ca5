# An optional parameter and a keyword, bound through a method that forwards with ....
# rules: arguments.forwarding arguments.keywords-are-not-hashes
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
def take(a, b = :b, k: :k) = [a, b, k]
def relay(...) = take(...)
report('1') { relay(1) }
report('1, k: 2') { relay(1, k: 2) }
report('1, { k: 2 }') { relay(1, { k: 2 }) }
report('1, { k: 2 }, k: 3') { relay(1, { k: 2 }, k: 3) }
report('k: 1') { relay(k: 1) }
report('1, "k" => 2') { relay(1, "k" => 2) }
report('*[1, { k: 2 }]') { relay(*[1, { k: 2 }]) }
