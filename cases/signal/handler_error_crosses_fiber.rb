# A handler's error ends the interrupted fiber and reaches its resumer.
# rules: signal.handler-leaves
# requires: Fiber trap Process.kill sleep
trap("USR1") { raise "from handler" }
fiber = Fiber.new { Process.kill("USR1", Process.pid); sleep }
begin
  fiber.resume
rescue => e
  p e.message, fiber.alive?
end
