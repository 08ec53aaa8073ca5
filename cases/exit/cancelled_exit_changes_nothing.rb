# After a cancelled exit, threads live on and new ones can start.
# rules: exit.cancel
# requires: exit Thread Queue SystemExit
queue = Queue.new
worker = Thread.new { queue.pop }
begin
  exit
rescue SystemExit
  Thread.new { queue << :working }
end
p worker.value
