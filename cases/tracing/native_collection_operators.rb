# Indexing, appending and size fire c-call on arrays and hashes.
# rules: tracing.native-operators
# requires: set_trace_func
list = [1]
table = { a: 1 }
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if event == "c-call" && [:[], :[]=, :<<, :size, :empty?].include?(name)
}
list[0] = table[:a]
table[:b] = list[0]
list << list.size
table.empty?
set_trace_func nil
