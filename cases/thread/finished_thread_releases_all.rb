# A thread that returns with locks held gives them all up.
# rules: thread.mutex-release
# requires: Thread Mutex
mutexes = Array.new(3) { Mutex.new }
Thread.new { mutexes.each(&:lock) }.join
p mutexes.map(&:locked?)
