# A lambda used as a block does not take an Array apart.
# rules: arguments.lambdas-are-strict
def run = yield([1, 2])
p run(&->(pair) { pair })
begin
  run(&->(a, b) { puts "spread" })
rescue ArgumentError => e
  p e.class
end
