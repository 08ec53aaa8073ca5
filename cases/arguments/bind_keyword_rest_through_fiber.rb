# A rest and a keyword rest parameter, bound through the first resume of a fiber.
# rules: arguments.procs-adapt arguments.keywords
# requires: Fiber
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
take = proc { |*rest, k: :k, **more| [rest, k, more] }
report('') { Fiber.new(&take).resume() }
report('1, m: 2, k: 3') { Fiber.new(&take).resume(1, m: 2, k: 3) }
report('"k" => 1') { Fiber.new(&take).resume("k" => 1) }
report('{ k: 1 }') { Fiber.new(&take).resume({ k: 1 }) }
report('{ k: 1 }, **{}') { Fiber.new(&take).resume({ k: 1 }, **{}) }
report('*[1], **{ m: 2 }, n: 3') { Fiber.new(&take).resume(*[1], **{ m: 2 }, n: 3) }
