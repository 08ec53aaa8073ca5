# A lone Array meets a block with one parameter and a named keyword.
# rules: arguments.one-parameter-and-keywords
def run = yield([1, 2])
p(run { |a, k: 0| a })
