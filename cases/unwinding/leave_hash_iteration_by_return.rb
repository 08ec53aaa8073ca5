# A return that leaves Hash#each lets the Hash take new keys again.
# rules: unwinding.builtin-state unwinding.return
# generator: leave.py
TABLE = { a: 1 }
def run
  TABLE.each do
    return :returned
  end
  :fell_through
end
p run
TABLE[:b] = 2
p TABLE.keys
