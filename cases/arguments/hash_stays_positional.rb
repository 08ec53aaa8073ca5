# Braces, a variable and a splat all pass a positional Hash.
# rules: arguments.keywords-are-not-hashes
def take(value = nil, a: :default) = [value.class, a]
options = { a: 1 }
p take({ a: 1 }), take(options), take(*[options]), take(a: 1)
