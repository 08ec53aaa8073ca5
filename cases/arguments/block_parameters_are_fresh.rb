# Parameters and block-locals shadow outer variables, anew in each run.
# rules: arguments.procs-adapt
a = b = :outer
closures = [1, 2].map { |a; b| b = [b, a]; -> { b } }
p closures.map(&:call), [a, b]
