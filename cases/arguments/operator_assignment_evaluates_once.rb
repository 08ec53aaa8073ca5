# An index operator assignment evaluates its receiver and index once.
# rules: arguments.evaluation-order
def step(value) = p(value)
list = [10]
step(list)[step(0)] += step(5)
p list
