# A redo that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.next-and-redo
# generator: leave.py
runs = 0
[:only].each do |item|
  p [item, runs += 1]
  next if runs == 2
  puts(p(:first), [:operand, (
    redo if p(:second)
  )], p(:never))
  puts "fell through"
end
