# redo sees what the body assigned to its parameter.
# rules: unwinding.next-and-redo
[1].each do |n|
  p n
  n += 1
  redo if n < 3
end
