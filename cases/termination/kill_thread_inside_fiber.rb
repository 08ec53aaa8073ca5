# A thread that is inside a fiber unwinds the fiber and then its own frames.
# rules: termination.threads-killed
# requires: Thread Fiber sleep
thread = Thread.new do
  Fiber.new { begin; sleep; ensure; puts "fiber"; end }.resume
  puts "never"
ensure
  puts "thread"
end
Thread.pass until thread.stop?
