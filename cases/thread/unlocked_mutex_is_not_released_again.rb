# A thread's end does not release a mutex that has passed to another.
# rules: thread.mutex-release
# requires: Thread Mutex sleep
mutex = Mutex.new
thread = Thread.new { mutex.lock; mutex.unlock; sleep }
Thread.pass until thread.stop?
mutex.lock
thread.kill.join
p mutex.owned?
