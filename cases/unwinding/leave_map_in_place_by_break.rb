# A break that leaves Array#map! keeps the elements replaced so far.
# rules: unwinding.builtin-state unwinding.break
# generator: leave.py
LIST = [1, 2, 3]
result = LIST.map! do |item|
  break :broken if item == 2
  item * 10
end
p result
p LIST
