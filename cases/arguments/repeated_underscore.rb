# Of several parameters named _, the first is the one that can be read.
# rules: arguments.positional
def take(_, middle, _) = [_, middle]
p take(1, 2, 3)
