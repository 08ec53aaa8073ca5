# Parentheses nest, and tolerate the wrong number of elements.
# rules: arguments.destructuring
def take((a, (b, *c), d), e) = [a, b, c, d, e]
p take([1, [2, 3, 4], 5, 6], 7), take(1, 2)
