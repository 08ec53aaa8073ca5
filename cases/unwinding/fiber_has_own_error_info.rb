# Two fibers in rescue clauses keep their errors apart.
# rules: unwinding.error-info-local
# requires: Fiber error_global
fiber = Fiber.new do
  p $!
  raise "fiber's"
rescue
  Fiber.yield
  puts $!.message
end
begin
  raise "root's"
rescue
  fiber.resume
  puts $!.message
end
fiber.resume
