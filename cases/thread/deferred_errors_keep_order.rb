# Deferred exceptions arrive one at a time, oldest first.
# rules: thread.mask-never
# requires: Thread
Thread.handle_interrupt(RuntimeError => :never) do
  ["a", "b", "c"].each { |text| Thread.current.raise text }
  while Thread.pending_interrupt?
    begin
      Thread.handle_interrupt(RuntimeError => :immediate) { Thread.pass }
    rescue => e
      puts e.message
    end
  end
end
