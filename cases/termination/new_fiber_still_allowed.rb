# Fibers can still be made in dying threads and finalizers.
# rules: termination.no-new-threads
# requires: Thread Fiber ObjectSpace.define_finalizer sleep
thread = Thread.new do
  sleep
ensure
  p Fiber.new { :thread }.resume
end
Thread.pass until thread.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { p Fiber.new { :finalizer }.resume })
