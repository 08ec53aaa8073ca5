# A kill that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  puts(p(:first), [:operand, (
    Thread.current.kill if p(:second)
  )], p(:never))
  :fell_through
ensure
  puts "thread's ensure"
end
p thread.value
