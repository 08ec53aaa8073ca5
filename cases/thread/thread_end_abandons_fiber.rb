# A thread's end does not run the ensure of its suspended fiber.
# rules: thread.suspended-fibers
# requires: Thread Fiber
Thread.new do
  Fiber.new do
    Fiber.yield
  ensure
    puts "never"
  end.resume
end.join
GC.start
puts "thread ended"
