# The half-built result of map survives collections in the block.
# rules: gc.temporaries
list = [1, 2, 3].map do |n|
  GC.start
  "x" * n
end
p list
