# A next in a block that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.next-and-redo
# generator: leave.py
result = [1, 2].map do |item|
  puts(p(:first), [:operand, (
    next item if p(:second)
  )], p(:never))
  :fell_through
end
p result
