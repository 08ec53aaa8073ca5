# Only the owner can unlock.
# rules: thread.mutex-owner
# requires: Thread Mutex error_global
mutex = Mutex.new
mutex.lock
p Thread.new { mutex.unlock rescue $!.class }.value
p mutex.owned?
