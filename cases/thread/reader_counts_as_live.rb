# A thread blocked on IO keeps the others from being deadlocked.
# rules: thread.deadlock
# requires: Thread Queue IO.pipe
# signal: TERM after ready
$stdout.sync = true
reader, writer = IO.pipe
Thread.new do
  Thread.pass until $waiting && Thread.main.stop?
  puts "ready"
  reader.read(1)
end
begin
  $waiting = true
  Queue.new.pop
rescue Exception => e
  p e.class
end
