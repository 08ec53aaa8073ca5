# A break out of a block that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.break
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
  rescue Exception
    puts "never"
  else
    break :broken
  ensure
    puts "ensure"
  end
end
p result
