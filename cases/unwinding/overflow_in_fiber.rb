# A fiber's overflow reaches its resumer.
# rules: unwinding.stack-overflow
# requires: Fiber
def dive = dive
fiber = Fiber.new { dive }
begin
  fiber.resume
rescue SystemStackError
  p fiber.alive?
end
