# A thread that is already in an ensure clause for another reason is killed there.
# rules: termination.threads-killed
# requires: Thread sleep
thread = Thread.new do
  begin
    :finished
  ensure
    sleep
    puts "never"
  end
ensure
  puts "outer ensure"
end
Thread.pass until thread.stop?
