# A deferred exception replaces one that is leaving the block.
# rules: thread.mask-never
# requires: Thread
begin
  Thread.handle_interrupt(RuntimeError => :never) do
    Thread.current.raise "deferred"
    raise IOError, "direct"
  end
rescue => e
  puts e.message
end
