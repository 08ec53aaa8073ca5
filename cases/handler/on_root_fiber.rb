# A handler registered inside a fiber runs on the root fiber.
# rules: handler.main-thread
# requires: at_exit Fiber
root = Fiber.current
Fiber.new { at_exit { p Fiber.current == root } }.resume
