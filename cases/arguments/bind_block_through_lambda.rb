# An optional and a block parameter, bound through a call of a lambda.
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
take = ->(a = :a, &block) { [a, block && block.call(5)] }
report('') { take.call() }
report('&proc { |n| n + 1 }') { take.call(&proc { |n| n + 1 }) }
report('1, &:to_s') { take.call(1, &:to_s) }
report('*[1], &nil') { take.call(*[1], &nil) }
report('k: 1, &:to_s') { take.call(k: 1, &:to_s) }
