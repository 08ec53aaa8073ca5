# The exception kills the process although its signal is ignored.
# rules: exit.signal
# requires: trap SignalException
trap("HUP", "IGNORE")
raise SignalException, "HUP"
