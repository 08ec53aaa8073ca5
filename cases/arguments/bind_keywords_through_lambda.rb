# A required and an optional keyword, bound through a call of a lambda.
# rules: arguments.lambdas-are-strict arguments.keywords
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
take = ->(k:, l: :l) { [k, l] }
report('') { take.call() }
report('k: 1') { take.call(k: 1) }
report('l: 2, k: 1') { take.call(l: 2, k: 1) }
report('l: 2') { take.call(l: 2) }
report('k: 1, m: 3') { take.call(k: 1, m: 3) }
report('{ k: 1 }') { take.call({ k: 1 }) }
report('**{ k: 1 }, l: 2') { take.call(**{ k: 1 }, l: 2) }
report('0, k: 1') { take.call(0, k: 1) }
