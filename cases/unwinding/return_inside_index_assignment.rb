# A return on the right of an operator assignment skips the store.
# rules: unwinding.operands
def bump(list, stop)
  list[0] += stop ? (return :left) : 1
end
list = [1]
p bump(list, true), list
p bump(list, false), list
