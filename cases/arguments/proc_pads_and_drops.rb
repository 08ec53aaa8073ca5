# A proc takes any number of arguments.
# rules: arguments.procs-adapt
take = proc { |a, b = :b, c| [a, b, c] }
p take.call, take.call(1), take.call(1, 2), take.call(1, 2, 3, 4)
