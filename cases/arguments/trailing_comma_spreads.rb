# One parameter takes the whole Array, unless a comma follows.
# rules: arguments.procs-adapt
def run = yield([1, 2])
p run { |a| a }, run { |a,| a }, run { |*a| a }, run { |a = 0| a }
