# An error on the right of a multiple assignment leaves all targets alone.
# rules: unwinding.operands
a, b = 1, 2
begin
  a, b = 3, raise("x")
rescue
end
p [a, b]
