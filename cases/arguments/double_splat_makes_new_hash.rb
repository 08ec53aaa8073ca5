# The Hash made from a double splat is not the caller's own.
# rules: arguments.keywords-are-not-hashes
def take(options) = options[:added] = 2
given = { a: 1 }
take(**given)
p given.to_a
