# A block's own local survives a collection made by a method that it calls.
# rules: gc.roots
def collect
  GC.start
end
2.times do |round|
  text = "round #{round}"
  collect
  puts text
end
