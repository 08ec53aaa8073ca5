# A splat can carry far more arguments than a call is ever written with.
# rules: arguments.positional
def take(first, *rest, last) = [first, rest.size, last]
p take(*(1..5000).to_a)
