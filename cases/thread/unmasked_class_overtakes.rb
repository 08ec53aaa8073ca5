# An exception of another class passes one that is deferred.
# rules: thread.mask-matching
# requires: Thread
begin
  Thread.handle_interrupt(IOError => :never) do
    Thread.current.raise EOFError
    Thread.current.raise TypeError
  rescue => e
    p e.class
  end
rescue => e
  p e.class
end
