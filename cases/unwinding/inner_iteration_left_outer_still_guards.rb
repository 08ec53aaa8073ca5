# Breaking out of a nested iteration leaves the outer one's guard in force.
# rules: unwinding.builtin-state
table = { a: 1 }
table.each do
  table.each { break }
  table[:b] = 2
rescue RuntimeError => e
  p e.class
end
p table.keys
