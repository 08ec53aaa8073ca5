# A return from a lambda that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.return
# generator: leave.py
run = lambda do
  puts(p(:first), [:operand, (
    return :returned if p(:second)
  )], p(:never))
  :fell_through
end
p run.call
