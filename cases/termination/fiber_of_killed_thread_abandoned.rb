# A killed thread's suspended fiber is not unwound.
# rules: termination.fibers-abandoned
# requires: Thread Fiber sleep
thread = Thread.new do
  $fiber = Fiber.new { begin; Fiber.yield; ensure; puts "never"; end }
  $fiber.resume
  sleep
ensure
  puts "thread"
end
Thread.pass until thread.stop?
