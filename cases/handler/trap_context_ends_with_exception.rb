# Handlers can lock a Mutex after the EXIT trap has raised.
# rules: handler.exit-trap-context
# requires: at_exit exit trap Mutex
trap("EXIT") { exit }
at_exit { Mutex.new.synchronize { puts "locked" } }
