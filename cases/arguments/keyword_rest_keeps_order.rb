# The leftover keywords keep their order and may have any key.
# rules: arguments.keywords
def take(named: nil, **rest) = rest.to_a
p take(z: 1, named: 2, "named" => 3, 4 => 5)
