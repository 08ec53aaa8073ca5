# A call on nil with &. evaluates nothing.
# rules: arguments.evaluation-order
p nil&.take(puts("never"), &puts("never"))
p false&.equal?(p(false))
