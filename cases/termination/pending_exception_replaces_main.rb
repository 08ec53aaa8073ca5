# An exception that was held back until the main file unwound replaces the main one.
# rules: termination.pending-interrupts
# requires: at_exit exit Thread
at_exit { p $!.class }
Thread.handle_interrupt(IOError => :never) do
  Thread.new { Thread.main.raise IOError }.join
  exit 3
end
