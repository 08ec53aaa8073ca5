# The queue of interrupts keeps its exceptions alive.
# rules: thread.mask-never
# requires: Thread
begin
  Thread.handle_interrupt(RuntimeError => :never) do
    Thread.current.raise "kept " + "alive"
    GC.start
  end
rescue => e
  puts e.message
end
