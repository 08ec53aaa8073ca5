# A throw out of the block takes the mask away.
# rules: thread.mask-never
# requires: Thread catch
catch(:out) { Thread.handle_interrupt(RuntimeError => :never) { throw :out } }
begin
  Thread.current.raise "not masked"
  puts "never"
rescue => e
  puts e.message
end
