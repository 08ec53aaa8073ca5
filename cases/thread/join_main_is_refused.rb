# No thread can wait for the main thread.
# rules: thread.value
# requires: Thread
thread = Thread.new do
  Thread.main.join
rescue ThreadError => e
  e.class
end
p thread.value
