# The main program's exit status stands after a handler's harmless SignalException.
# rules: exit.harmless-signal
# requires: at_exit exit SignalException
at_exit { raise SignalException, "WINCH" }
exit 3
