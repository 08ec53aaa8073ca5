# Trap context comes from delivery, not from the proc being a handler.
# rules: signal.trap-context
# requires: Mutex trap
handler = proc { p Mutex.new.synchronize { :locked } }
trap("USR1", handler)
handler.call
