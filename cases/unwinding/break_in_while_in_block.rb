# A loop inside a block takes the break for itself.
# rules: unwinding.break
p([1, 2].map { |n| (break n * 10 while true) + 1 })
