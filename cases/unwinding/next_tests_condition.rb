# next in a do-while loop goes to the condition.
# rules: unwinding.next-and-redo
i = 0
begin
  i += 1
  next
end while i < 3
p i
