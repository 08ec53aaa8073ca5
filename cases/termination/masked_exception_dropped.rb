# An exception that an abandoned fiber still masks is never delivered.
# rules: termination.masked-interrupts-dropped
# requires: at_exit Thread Fiber
$fiber = Fiber.new { Thread.handle_interrupt(IOError => :never) { Fiber.yield } }
$fiber.resume
Thread.new { Thread.main.raise IOError }.join
at_exit { p $!, Thread.pending_interrupt? }
