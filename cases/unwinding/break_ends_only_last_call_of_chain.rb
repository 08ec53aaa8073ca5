# The chain goes on with the break's value.
# rules: unwinding.break
p [1, 2, 3].map { |n| break [n, n] }.map { |n| n + 1 }
