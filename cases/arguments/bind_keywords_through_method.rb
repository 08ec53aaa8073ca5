# A required and an optional keyword, bound through Method#call.
# rules: arguments.forwarding arguments.keywords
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
def take(k:, l: :l) = [k, l]
report('') { method(:take).call() }
report('k: 1') { method(:take).call(k: 1) }
report('l: 2, k: 1') { method(:take).call(l: 2, k: 1) }
report('l: 2') { method(:take).call(l: 2) }
report('k: 1, m: 3') { method(:take).call(k: 1, m: 3) }
report('{ k: 1 }') { method(:take).call({ k: 1 }) }
report('**{ k: 1 }, l: 2') { method(:take).call(**{ k: 1 }, l: 2) }
report('0, k: 1') { method(:take).call(0, k: 1) }
