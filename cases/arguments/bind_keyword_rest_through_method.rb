# A rest and a keyword rest parameter, bound through Method#call.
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
def take(*rest, k: :k, **more) = [rest, k, more]
report('') { method(:take).call() }
report('1, m: 2, k: 3') { method(:take).call(1, m: 2, k: 3) }
report('"k" => 1') { method(:take).call("k" => 1) }
report('{ k: 1 }') { method(:take).call({ k: 1 }) }
report('{ k: 1 }, **{}') { method(:take).call({ k: 1 }, **{}) }
report('*[1], **{ m: 2 }, n: 3') { method(:take).call(*[1], **{ m: 2 }, n: 3) }
