# A break that leaves Hash#each lets the Hash take new keys again.
# rules: unwinding.builtin-state unwinding.break
# generator: leave.py
TABLE = { a: 1 }
result = TABLE.each do
  break :broken
end
p result
TABLE[:b] = 2
p TABLE.keys
