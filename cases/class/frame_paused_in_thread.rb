# Another thread sees a class while its body is still running.
# rules: class.body-frame
# requires: Thread Queue
STARTED = Queue.new
GO = Queue.new
thread = Thread.new do
  class Box
    def early
    end
    STARTED << true
    GO.pop
    def late
    end
  end
end

STARTED.pop
p Box.instance_methods(false)
GO << true
thread.join
p Box.instance_methods(false).sort
