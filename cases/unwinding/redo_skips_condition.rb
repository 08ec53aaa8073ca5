# redo repeats a loop body whose condition is now false, and runs its ensure each time.
# rules: unwinding.next-and-redo
i = 0
while i < 1
  begin
    i += 1
    redo if i < 3
  ensure
    p i
  end
end
