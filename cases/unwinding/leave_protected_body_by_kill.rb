# A kill that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  begin
    begin
      Thread.current.kill
    rescue TypeError
      puts "never"
    else
      puts "never"
    ensure
      puts "inner ensure"
    end
  ensure
    puts "outer ensure"
  end
  :fell_through
ensure
  puts "thread's ensure"
end
p thread.value
