# A rest and a keyword rest parameter, bound through send.
# rules: arguments.forwarding arguments.keywords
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
report('') { send(:take) }
report('1, m: 2, k: 3') { send(:take, 1, m: 2, k: 3) }
report('"k" => 1') { send(:take, "k" => 1) }
report('{ k: 1 }') { send(:take, { k: 1 }) }
report('{ k: 1 }, **{}') { send(:take, { k: 1 }, **{}) }
report('*[1], **{ m: 2 }, n: 3') { send(:take, *[1], **{ m: 2 }, n: 3) }
