# Thread.stop refuses to stop the only thread.
# rules: thread.deadlock
# requires: Thread
begin
  Thread.stop
rescue ThreadError => e
  p e.class
end
