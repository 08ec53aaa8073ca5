# An overflow runs the ensure clauses of the frames that it unwinds.
# rules: unwinding.stack-overflow
def dive(depth)
  dive(depth + 1)
ensure
  p depth if depth < 3
end
begin
  dive(0)
rescue SystemStackError => e
  p e.class
end
