# The keys that sort_by has computed survive collections in the block.
# rules: gc.temporaries
sorted = [3, 1, 2].sort_by do |n|
  GC.start
  "k" * n
end
p sorted
