# try_lock and unlock are allowed in a handler.
# rules: signal.trap-context
# requires: Mutex trap Process.kill
mutex = Mutex.new
trap("USR1") do
  p mutex.try_lock
  mutex.unlock
  p mutex.locked?
end
Process.kill("USR1", Process.pid)
