# An exception that leaves Hash#each lets the Hash take new keys again.
# rules: unwinding.builtin-state unwinding.raise
# generator: leave.py
TABLE = { a: 1 }
begin
  TABLE.each do
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
TABLE[:b] = 2
p TABLE.keys
