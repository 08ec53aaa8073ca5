# A mutex is not reentrant.
# rules: thread.mutex-owner
# requires: Mutex
mutex = Mutex.new
begin
  mutex.synchronize { mutex.lock }
rescue ThreadError => e
  p e.class
end
p mutex.locked?
