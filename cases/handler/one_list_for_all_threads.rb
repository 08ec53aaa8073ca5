# Handlers from different threads and fibers share one list.
# rules: handler.newest-first
# requires: at_exit Thread Fiber
at_exit { puts "main, early" }
Thread.new { at_exit { puts "thread" } }.join
Fiber.new { at_exit { puts "fiber" } }.resume
at_exit { puts "main, late" }
