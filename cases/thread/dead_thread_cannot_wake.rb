# A dead thread has no backtrace and cannot be woken.
# rules: thread.status
# requires: Thread
thread = Thread.new {}.join
p thread.backtrace
begin
  thread.wakeup
rescue ThreadError => e
  p e.class
end
