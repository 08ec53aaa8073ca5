# One call site fills required, then optional, then rest parameters.
# rules: arguments.positional
def take(a, b = :b, c = :c, *rest, z) = [a, b, c, rest, z]
(2..6).each { |count| p take(*(1..count).to_a) }
