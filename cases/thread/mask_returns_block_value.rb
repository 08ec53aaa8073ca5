# Without an interrupt the block's value is returned.
# rules: thread.mask-never
# requires: Thread
p Thread.handle_interrupt(Object => :never) { Thread.pending_interrupt? ? :pending : :quiet }
