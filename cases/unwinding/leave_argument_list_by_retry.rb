# A retry that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.retry
# generator: leave.py
attempts = 0
begin
  p attempts += 1
  raise "again" if attempts == 1
rescue
  puts(p(:first), [:operand, (
    retry if p(:second)
  )], p(:never))
  puts "fell through"
end
