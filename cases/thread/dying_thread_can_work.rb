# A killed thread can lock, start a thread and resume a fiber.
# rules: thread.dying
# requires: Thread Mutex Fiber sleep
thread = Thread.new do
  sleep
ensure
  p Mutex.new.synchronize { :locked }
  p Thread.new { :started }.value
  p Fiber.new { :resumed }.resume
end
Thread.pass until thread.stop?
thread.kill.join
