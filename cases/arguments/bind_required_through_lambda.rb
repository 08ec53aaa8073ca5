# Required parameters, bound through a call of a lambda.
# rules: arguments.lambdas-are-strict arguments.count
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
take = ->(a, b) { [a, b] }
report('1') { take.call(1) }
report('1, 2') { take.call(1, 2) }
report('1, 2, 3') { take.call(1, 2, 3) }
report('[1, 2]') { take.call([1, 2]) }
report('*[1, 2]') { take.call(*[1, 2]) }
report('1, k: 2') { take.call(1, k: 2) }
report('1, 2, **{}') { take.call(1, 2, **{}) }
