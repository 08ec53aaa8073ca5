# A thread that is in an ensure clause at shutdown does not finish it.
# rules: thread.shutdown-kill
# requires: Thread sleep
thread = Thread.new do
  begin
    :finished
  ensure
    sleep
    puts "never"
  end
ensure
  puts "outer"
end
Thread.pass until thread.stop?
