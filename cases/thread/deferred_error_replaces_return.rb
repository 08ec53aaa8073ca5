# A deferred exception overtakes a return out of the block.
# rules: thread.mask-never
# requires: Thread
def leave
  Thread.handle_interrupt(RuntimeError => :never) do
    Thread.current.raise "deferred"
    return "returned"
  end
rescue => e
  e.message
end
puts leave
