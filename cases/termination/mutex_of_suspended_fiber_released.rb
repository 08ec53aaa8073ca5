# A mutex held by a suspended fiber of the main thread is released.
# rules: termination.mutexes-released
# requires: Thread Mutex Fiber sleep
mutex = Mutex.new
$fiber = Fiber.new { mutex.synchronize { Fiber.yield } }
$fiber.resume
thread = Thread.new do
  sleep
ensure
  p mutex.locked?
end
Thread.pass until thread.stop?
