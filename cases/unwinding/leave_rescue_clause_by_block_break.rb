# A break out of a block that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.break
# requires: error_global
# generator: leave.py
def run
  yield
  :fell_through
ensure
  puts "yielder's ensure"
end
result = run do
  begin
    raise "handled"
  rescue
    puts $!.message
    break :broken
  ensure
    puts "ensure"
  end
end
p result
p $!
