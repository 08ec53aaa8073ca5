# After rescuing a deadlock the main thread can release the others.
# rules: thread.deadlock
# requires: Thread Queue
queue = Queue.new
thread = Thread.new { queue.pop }
begin
  thread.join
rescue Exception
  queue << :released
  retry
end
p thread.value
