# An Array's variables survive growth and replace, and go to a dup but not a slice.
# rules: shape.other-holders
list = [1]
list.instance_variable_set(:@tag, :kept)
100.times { |n| list << n }
list.replace([1, 2])
p [list, list.dup, list[0, 2]].map { |item| item.instance_variable_get(:@tag) }
