# A next in a while loop that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.next-and-redo
# generator: leave.py
round = 0
while (round += 1) < 3
  puts(p(:first), [:operand, (
    next if p(:second)
  )], p(:never))
  puts "fell through"
end
p round
