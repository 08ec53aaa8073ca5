# Kernel#raise is not an interrupt.
# rules: thread.mask-never
# requires: Thread
Thread.handle_interrupt(RuntimeError => :never) do
  raise "at once"
rescue => e
  p e.message, Thread.pending_interrupt?
end
