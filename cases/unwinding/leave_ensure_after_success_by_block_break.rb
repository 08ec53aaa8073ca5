# A break out of a block that leaves an ensure clause does not run that clause again.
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
    puts "body"
  ensure
    puts "ensure"
    break :broken
  end
end
p result
