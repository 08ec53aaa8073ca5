# A throw that leaves Hash#each lets the Hash take new keys again.
# rules: unwinding.builtin-state unwinding.throw
# requires: catch
# generator: leave.py
TABLE = { a: 1 }
result = catch(:out) do
  TABLE.each do
    throw :out, :thrown
  end
  :fell_through
end
p result
TABLE[:b] = 2
p TABLE.keys
