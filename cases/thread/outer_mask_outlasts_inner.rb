# Leaving an inner mask delivers nothing that the outer one defers.
# rules: thread.mask-matching
# requires: Thread
begin
  Thread.handle_interrupt(RuntimeError => :never) do
    Thread.handle_interrupt(RuntimeError => :never) { Thread.current.raise "delivered" }
    puts "still deferred"
  end
rescue => e
  puts e.message
end
