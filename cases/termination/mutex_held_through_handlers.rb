# The main thread still owns its mutexes in the EXIT trap and the handlers.
# rules: termination.mutexes-released
# requires: at_exit trap Mutex
mutex = Mutex.new
mutex.lock
trap("EXIT") { p mutex.owned? }
at_exit { p mutex.owned? }
