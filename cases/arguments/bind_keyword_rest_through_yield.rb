# A rest and a keyword rest parameter, bound through yield.
# rules: arguments.procs-adapt arguments.keywords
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
def run
  report('') { yield() }
  report('1, m: 2, k: 3') { yield(1, m: 2, k: 3) }
  report('"k" => 1') { yield("k" => 1) }
  report('{ k: 1 }') { yield({ k: 1 }) }
  report('{ k: 1 }, **{}') { yield({ k: 1 }, **{}) }
  report('*[1], **{ m: 2 }, n: 3') { yield(*[1], **{ m: 2 }, n: 3) }
end
run { |*rest, k: :k, **more| [rest, k, more] }
