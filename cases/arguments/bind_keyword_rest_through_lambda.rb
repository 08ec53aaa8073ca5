# A rest and a keyword rest parameter, bound through a call of a lambda.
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
take = ->(*rest, k: :k, **more) { [rest, k, more] }
report('') { take.call() }
report('1, m: 2, k: 3') { take.call(1, m: 2, k: 3) }
report('"k" => 1') { take.call("k" => 1) }
report('{ k: 1 }') { take.call({ k: 1 }) }
report('{ k: 1 }, **{}') { take.call({ k: 1 }, **{}) }
report('*[1], **{ m: 2 }, n: 3') { take.call(*[1], **{ m: 2 }, n: 3) }
