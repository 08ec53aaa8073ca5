# The signal's trap does not run when the exception kills the process.
# rules: exit.signal
# requires: trap SignalException
trap("TERM") { puts "never" }
raise SignalException, "TERM"
