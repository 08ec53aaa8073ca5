# A SystemExit from another thread is raised in the main thread's current fiber.
# rules: exit.from-thread
# requires: exit Thread Fiber SystemExit sleep
Fiber.new do
  Thread.new { exit 3 }
  sleep
rescue SystemExit
  puts "rescued in the fiber"
end.resume
