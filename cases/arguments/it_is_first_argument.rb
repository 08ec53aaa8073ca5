# A bare it is the block's argument or a method call, by edition.
# rules: arguments.it
def it = :method
def run = yield([1, 2], 3)
p(run { it })
