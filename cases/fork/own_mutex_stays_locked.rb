# The child holds the mutexes that the forking thread held.
# rules: fork.mutexes
# requires: Mutex fork Process.wait
mutex = Mutex.new
mutex.synchronize do
  Process.wait(fork do
    p mutex.owned?
    mutex.unlock
    p mutex.locked?
  end)
  p mutex.owned?
end
