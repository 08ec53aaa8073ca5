# A break out of a while loop that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.break
# generator: leave.py
round = 0
result = while (round += 1) < 3
  puts(p(:first), [:operand, (
    break :broken if p(:second)
  )], p(:never))
end
p [round, result]
