# Mutex#sleep that a handler ends returns the seconds slept, and not the nil of a timeout.
# rules: signal.ends-mutex-sleep
# requires: Thread Mutex Process.kill trap
mutex = Mutex.new
trap("USR1") { puts "handled" }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
end
p mutex.synchronize { mutex.sleep(1000) }.class
