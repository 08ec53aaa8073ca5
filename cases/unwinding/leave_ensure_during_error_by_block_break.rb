# A break out of a block that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.break
# generator: leave.py
def run
  yield
  :fell_through
ensure
  puts "yielder's ensure"
end
result = run do
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    break :broken
  end
end
p result
