# A substring stays intact after the long String that it was cut from is dropped.
# rules: gc.references
def tail
  ("a" * 2000 + "end")[1000, 1003]
end
part = tail
GC.start
20.times { "z" * 2003 }
p part.size, part[-5, 5]
