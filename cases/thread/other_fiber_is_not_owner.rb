# A second fiber of the owner's thread neither owns the mutex nor can wait for it.
# rules: thread.mutex-owner
# requires: Mutex Fiber
mutex = Mutex.new
mutex.lock
Fiber.new do
  p mutex.owned?
  mutex.lock
rescue Exception => e
  puts e.class
end.resume
