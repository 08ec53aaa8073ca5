# A rest parameter filled by spreading is not the yielded Array.
# rules: arguments.procs-adapt
list = [1, 2, 3]
[list].each { |first, *rest| rest.clear }
p list
