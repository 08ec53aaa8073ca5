# A rescue in the middle of an argument list keeps the arguments before it.
# rules: unwinding.operands
def three(a, b, c) = [a, b, c]
p three(1, (three(7, 8, raise("x")) rescue 2), 3)
