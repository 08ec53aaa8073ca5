# A SystemExit goes to the main thread, not to the thread that started its thread.
# rules: exit.from-thread
# requires: exit Thread SystemExit sleep
parent = Thread.new do
  Thread.stop
  Thread.new { exit 3 }
  sleep
rescue SystemExit
  puts "never"
end
Thread.pass until parent.stop?
begin
  parent.wakeup
  sleep
rescue SystemExit => error
  p error.status, parent.alive?
end
