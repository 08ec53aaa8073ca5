# The callee cannot change a Hash that was double-splatted.
# rules: arguments.keywords
def take(a:, **rest) = rest[:added] = true
def take_all(**rest) = rest.clear
options = { a: 1, b: 2 }
take(**options)
take_all(**options)
p options.to_a
