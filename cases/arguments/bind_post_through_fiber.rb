# Required parameters after optional and rest ones, bound through the first resume of a fiber.
# rules: arguments.procs-adapt arguments.positional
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
take = proc { |a = :a, *rest, y, z| [a, rest, y, z] }
report('1') { Fiber.new(&take).resume(1) }
report('1, 2') { Fiber.new(&take).resume(1, 2) }
report('1, 2, 3') { Fiber.new(&take).resume(1, 2, 3) }
report('1, *[2, 3, 4], 5') { Fiber.new(&take).resume(1, *[2, 3, 4], 5) }
report('[1, 2, 3]') { Fiber.new(&take).resume([1, 2, 3]) }
report('1, k: 2') { Fiber.new(&take).resume(1, k: 2) }
