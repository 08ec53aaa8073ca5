# A mutex held by a suspended fiber stays locked until its thread ends.
# rules: thread.mutex-owner
# requires: Thread Mutex Fiber
mutex = Mutex.new
Thread.new do
  $fiber = Fiber.new { mutex.synchronize { Fiber.yield } }
  $fiber.resume
  p mutex.locked?
end.join
p mutex.locked?
