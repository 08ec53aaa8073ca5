# A slice keeps its elements after the Array that it was cut from is cleared.
# rules: gc.references
whole = Array.new(100) { |n| n.to_s }
part = whole[50, 50]
whole.clear
GC.start
100.times { "z" * 2 }
p part.first, part.last
