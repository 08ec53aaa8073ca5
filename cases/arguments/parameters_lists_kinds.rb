# parameters names each kind in order.
# rules: arguments.reflection
def take(a, b = 1, *c, d, e:, f: 1, **g, &h) = nil
p method(:take).parameters
p proc { |a, b| }.parameters, ->(a, b) {}.parameters
