# The end of the program cuts short the clean-up of a thread that was killed earlier.
# rules: thread.kill-once
# requires: Thread sleep
thread = Thread.new do
  begin
    sleep
  ensure
    $dying = true
    sleep
    puts "never"
  end
ensure
  puts "outer"
end
Thread.pass until thread.stop?
thread.kill
Thread.pass until $dying
