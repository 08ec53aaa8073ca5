# The end of another fiber on the main thread starts nothing.
# rules: termination.start
# requires: at_exit Fiber
at_exit { puts "handler" }
Fiber.new { puts "fiber" }.resume
puts "last line"
