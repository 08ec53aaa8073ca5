# A throw that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  puts(p(:first), [:operand, (
    throw :out, :thrown if p(:second)
  )], p(:never))
  :fell_through
end
p result
