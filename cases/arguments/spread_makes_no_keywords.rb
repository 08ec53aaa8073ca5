# A Hash at the end of a spread Array stays positional.
# rules: arguments.procs-adapt
def run = yield([1, { k: 2 }])
run { |a, b, k: :default| p [a, b.class, k] }
