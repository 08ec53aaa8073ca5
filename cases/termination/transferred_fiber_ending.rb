# A fiber entered by transfer returns to the root fiber when it ends.
# rules: termination.start
# requires: at_exit Fiber
at_exit { puts "handler" }
Fiber.new { puts "fiber" }.transfer
puts "last line"
