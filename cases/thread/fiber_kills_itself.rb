# A fiber that kills itself returns to its resumer.
# rules: thread.fiber-kill
# requires: Fiber Fiber#kill
# editions: 3.3+
Fiber.new do
  Fiber.current.kill
  puts "never"
ensure
  puts "ensure"
end.resume
puts "resumer goes on"
