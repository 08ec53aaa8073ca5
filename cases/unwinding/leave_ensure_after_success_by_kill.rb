# A kill that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  begin
    puts "body"
  ensure
    puts "ensure"
    Thread.current.kill
  end
  :fell_through
ensure
  puts "thread's ensure"
end
p thread.value
