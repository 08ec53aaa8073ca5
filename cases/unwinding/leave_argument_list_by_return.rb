# A return that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.return
# generator: leave.py
def run
  puts(p(:first), [:operand, (
    return :returned if p(:second)
  )], p(:never))
  :fell_through
end
p run
