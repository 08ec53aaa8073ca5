# An unknown timing and a missing block are refused.
# rules: thread.mask-matching
# requires: Thread
begin
  Thread.handle_interrupt(RuntimeError => :later) { puts "never" }
rescue ArgumentError => e
  p e.class
end
begin
  Thread.handle_interrupt(RuntimeError => :never)
rescue ArgumentError => e
  p e.class
end
