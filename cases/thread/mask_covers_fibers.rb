# A fiber resumed under a mask is masked too.
# rules: thread.mask-inherited
# requires: Thread Fiber
fiber = Fiber.new { Thread.current.raise "delivered"; puts "fiber finished" }
begin
  Thread.handle_interrupt(RuntimeError => :never) { fiber.resume }
rescue => e
  puts e.message
end
