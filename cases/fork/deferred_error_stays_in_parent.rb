# A deferred exception is not delivered in the child.
# rules: fork.pending-interrupts
# requires: Thread fork Process.wait
begin
  Thread.handle_interrupt(RuntimeError => :never) do
    Thread.current.raise "deferred"
    Process.wait(fork { p Thread.pending_interrupt? })
    p Thread.pending_interrupt?
  end
rescue => e
  puts e.message
end
