# Two classes list their own variables each in its own order.
# rules: shape.order
class One
  @a = 1
  @b = 2
end

class Two
  @b = 2
  @a = 1
end

p One.instance_variables, Two.instance_variables
