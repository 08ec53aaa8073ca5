# An exception that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.raise
# generator: leave.py
begin
  puts(p(:first), [:operand, (
    raise IOError, "raised" if p(:second)
  )], p(:never))
  puts "fell through"
rescue IOError => error
  puts error.message
end
