# Every mutex of the main thread is released, even with no other thread.
# rules: termination.mutexes-released
# requires: Mutex ObjectSpace.define_finalizer
mutexes = Array.new(3) { Mutex.new.lock }
mutexes[1].unlock
ObjectSpace.define_finalizer($kept = Object.new, proc { p mutexes.map(&:locked?) })
