# Call sites with different orders and subsets reach the same parameters.
# rules: arguments.keywords
def take(a: :a, b: :b, c: :c) = [a, b, c]
p take(c: 3, a: 1), take(b: nil), take(c: 3, b: 2, a: 1)
