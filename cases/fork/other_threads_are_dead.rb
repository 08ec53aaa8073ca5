# Other threads vanish from the child without running ensure.
# rules: fork.one-thread
# requires: Thread fork Process.wait sleep
role = "parent"
thread = Thread.new do
  sleep
ensure
  puts "ensure in #{role}"
end
Thread.pass until thread.stop?
Process.wait(fork do
  role = "child"
  p [thread.alive?, thread.status, Thread.list.size, thread.join == thread]
end)
p thread.alive?
