# The only thread cannot wait on an empty queue.
# rules: thread.deadlock
# requires: Queue
begin
  Queue.new.pop
rescue Exception => e
  p e.class.name, e.class.superclass, e.message.lines.first.chomp
end
