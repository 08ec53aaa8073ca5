# A default may call its own method without disturbing the half-bound frame.
# rules: arguments.defaults
def take(depth, inner = depth > 0 ? take(depth - 1, k: :inner) : nil, k: :outer) = [depth, inner, k]
p take(2)
