# A bad argument raises in the caller and spares the target.
# rules: thread.raise
# requires: Thread sleep
thread = Thread.new { sleep }
Thread.pass until thread.stop?
begin
  thread.raise(Object)
rescue TypeError => e
  p e.class
end
p thread.alive?
