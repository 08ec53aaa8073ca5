# A kill that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    Thread.current.kill
  end
  :fell_through
ensure
  puts "thread's ensure"
end
p thread.value
