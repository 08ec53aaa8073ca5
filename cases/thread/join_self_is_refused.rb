# A thread cannot wait for itself.
# rules: thread.value
# requires: Thread
thread = Thread.new do
  Thread.current.join
rescue ThreadError => e
  e.class
end
p thread.value
