# A variable passed early keeps the value that it had then.
# rules: arguments.evaluation-order
def take(*all) = all
n = 1
p take(n, n += 1, n)
