# Killing a thread inside a body runs the body's ensure clause.
# rules: class.body-unwinding
# requires: Thread Queue
READY = Queue.new
thread = Thread.new do
  class Box
    READY << true
    sleep
  ensure
    p self
  end
end

READY.pop
thread.kill
thread.join
p Box.class
