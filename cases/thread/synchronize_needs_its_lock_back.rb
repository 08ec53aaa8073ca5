# synchronize raises if its block has unlocked the mutex.
# rules: thread.mutex-owner
# requires: Mutex
mutex = Mutex.new
begin
  mutex.synchronize { mutex.unlock }
rescue ThreadError => e
  p e.class
end
