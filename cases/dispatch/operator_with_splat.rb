# An operator called with a splat gets the elements, not the Array.
# rules: dispatch.operators
arguments = [0]
p [:first, :second][*arguments]
p 1.==(*[1])
p [].<<(*arguments)
