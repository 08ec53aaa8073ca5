# Strings, arrays, hashes, procs and exceptions hold variables through a collection.
# rules: shape.other-holders
items = [String.new, [], {}, proc {}, RuntimeError.new("stop")]
items.each_with_index { |item, n| item.instance_variable_set(:@tag, n.to_s) }
GC.start
items.each { |item| p [item.instance_variables, item.instance_variable_get(:@tag)] }
