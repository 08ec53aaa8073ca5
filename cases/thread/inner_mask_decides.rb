# An inner mask on a superclass beats an outer mask on the exact class.
# rules: thread.mask-matching
# requires: Thread
begin
  Thread.handle_interrupt(EOFError => :immediate) do
    Thread.handle_interrupt(Exception => :never) do
      Thread.current.raise EOFError
      puts "deferred"
    end
    puts "never"
  end
rescue => e
  p e.class
end
