# exit releases a mutex on its way out of synchronize.
# rules: exit.exit-raises
# requires: at_exit exit Mutex
mutex = Mutex.new
at_exit { p mutex.locked? }
mutex.synchronize { exit 3 }
