# Within one mask the most specific class wins, whatever the order of the keys.
# rules: thread.mask-matching
# requires: Thread
Thread.handle_interrupt(StandardError => :never, IOError => :immediate, Exception => :never) do
  Thread.current.raise EOFError
  puts "never"
rescue => e
  p e.class
end
