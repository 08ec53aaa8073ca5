# A break out of a block that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.break
# generator: leave.py
def run
  yield
  :fell_through
ensure
  puts "yielder's ensure"
end
result = run do
  puts(p(:first), [:operand, (
    break :broken if p(:second)
  )], p(:never))
end
p result
