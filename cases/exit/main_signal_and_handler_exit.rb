# A main SignalException against a handler's exit.
# rules: exit.main-signal
# requires: at_exit exit SignalException
at_exit { exit 5 }
raise SignalException, "TERM"
