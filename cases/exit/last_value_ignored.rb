# The value of the last expression is not the status.
# rules: exit.success
p :last
false
