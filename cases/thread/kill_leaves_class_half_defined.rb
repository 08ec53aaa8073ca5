# A class body that is killed keeps what it had defined.
# rules: thread.kill
# requires: Thread sleep
thread = Thread.new do
  class Partial
    def early; end
    sleep
    def late; end
  end
end
Thread.pass until thread.stop?
thread.kill.join
p Partial.instance_methods(false)
