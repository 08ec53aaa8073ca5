# A default builds on the parameters before it.
# rules: arguments.defaults
def take(a, b = a + 1, *rest, k: b + rest.size, l: k * 2) = [a, b, k, l]
p take(1), take(1, 5, 0), take(1, k: 10)
