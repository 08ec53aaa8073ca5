# A handler's exit status stands after a harmless main SignalException.
# rules: exit.harmless-signal
# requires: at_exit exit SignalException
at_exit { exit 5 }
raise SignalException, "WINCH"
