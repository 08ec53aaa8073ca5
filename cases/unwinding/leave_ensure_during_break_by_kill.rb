# A kill that leaves an ensure clause cancels the break in flight.
# rules: unwinding.ensure-overrides unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  while true
    begin
      break
    ensure
      puts "ensure"
      Thread.current.kill
    end
  end
  :fell_through
ensure
  puts "thread's ensure"
end
p thread.value
