# A kill that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    Thread.current.kill
  ensure
    puts "ensure"
  end
  :fell_through
ensure
  puts "thread's ensure"
end
p thread.value
