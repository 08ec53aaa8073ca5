# An uncaught SignalException kills the process with its signal.
# rules: exit.signal
# requires: SignalException
raise SignalException, "TERM"
