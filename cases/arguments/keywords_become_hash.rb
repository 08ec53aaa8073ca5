# A method without keyword parameters gets them as one Hash.
# rules: arguments.keywords-are-not-hashes
def take(first, options) = options.to_a
p take(0, a: 1, "b" => 2)
