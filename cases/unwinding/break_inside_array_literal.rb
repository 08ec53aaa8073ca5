# A break out of a half-built literal leaves the enclosing one intact.
# rules: unwinding.operands
def yes = true
p [1, while true do [7, 8, (break 2 if yes)] end, 3]
