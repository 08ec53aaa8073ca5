# A handler sees the fiber-locals of the fiber that it interrupts.
# rules: signal.main-thread
# requires: Thread Fiber trap Process.kill
trap("USR1") { $seen = Thread.current[:name] }
Thread.current[:name] = "root"
Fiber.new do
  Thread.current[:name] = "inner"
  Process.kill("USR1", Process.pid)
  Thread.pass until $seen
end.resume
puts $seen
