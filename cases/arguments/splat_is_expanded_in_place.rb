# A later argument that changes the Array does not affect its splat.
# rules: arguments.evaluation-order
def take(*all) = all
list = [1, 2]
p take(*list, list.pop)
