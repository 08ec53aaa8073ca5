# Thread#raise interrupts the clean-up of a killed thread.
# rules: thread.kill-once
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  begin
    $dying = true
    sleep
  rescue => e
    puts e.message
  end
end
Thread.pass until thread.stop?
thread.kill
Thread.pass until $dying
thread.raise "reached"
p thread.value
