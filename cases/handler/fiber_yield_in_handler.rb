# A handler cannot yield to the fiber that registered it.
# rules: handler.jumps handler.main-thread
# requires: at_exit Fiber
at_exit { p $!.class }
Fiber.new { at_exit { Fiber.yield } }.resume
