# Overwriting does not move a variable.
# rules: shape.order
@b = 1
@a = 2
@b = 3
p instance_variables
