# The EXIT trap's SignalException kills the process after the handlers.
# rules: exit.exit-trap-status
# requires: at_exit exit trap SignalException
trap("EXIT") { raise SignalException, "USR1" }
at_exit { puts "handler" }
exit 3
