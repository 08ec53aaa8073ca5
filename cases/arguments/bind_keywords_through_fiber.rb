# A required and an optional keyword, bound through the first resume of a fiber.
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
take = proc { |k:, l: :l| [k, l] }
report('') { Fiber.new(&take).resume() }
report('k: 1') { Fiber.new(&take).resume(k: 1) }
report('l: 2, k: 1') { Fiber.new(&take).resume(l: 2, k: 1) }
report('l: 2') { Fiber.new(&take).resume(l: 2) }
report('k: 1, m: 3') { Fiber.new(&take).resume(k: 1, m: 3) }
report('{ k: 1 }') { Fiber.new(&take).resume({ k: 1 }) }
report('**{ k: 1 }, l: 2') { Fiber.new(&take).resume(**{ k: 1 }, l: 2) }
report('0, k: 1') { Fiber.new(&take).resume(0, k: 1) }
