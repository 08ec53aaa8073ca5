# Only the omitted defaults run, in the order of declaration.
# rules: arguments.defaults
def take(a = p(:a), b = p(:b), x: p(:x), y: p(:y), z: p(:z)) = nil
take(1, y: 1)
