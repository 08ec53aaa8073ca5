# A chain far deeper than the machine stack could recurse is marked whole.
# rules: gc.references
# timing: gc
head = nil
50_000.times { head = [head] }
GC.start
length = 0
while head
  head = head[0]
  length += 1
end
p length
