# One block reads the variable of whichever self it is given.
# rules: shape.site-cache
read = proc { @size }
items = [Object.new, Class.new, [], Object.new]
items.each_with_index { |item, n| item.instance_variable_set(:@size, n) }
p((items + [1, nil]).map { |item| item.instance_eval(&read) })
