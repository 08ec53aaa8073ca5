# A handler can resume a fiber that the main program left suspended.
# rules: handler.ordinary-code
# requires: at_exit Fiber
fiber = Fiber.new { Fiber.yield; puts "resumed"; :finished }
fiber.resume
at_exit { p fiber.resume }
