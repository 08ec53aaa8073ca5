# A nil operand of a double splat is empty or an error, by edition.
# rules: arguments.double-splat
def take(**all) = all.size
nothing = nil
begin
  p take(a: 1, **nothing)
rescue TypeError => e
  p e.class
end
