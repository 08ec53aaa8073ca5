# A handler's SignalException kills the process although the main program called exit.
# rules: exit.handler-signal
# requires: at_exit exit SignalException
at_exit { raise SignalException, "HUP" }
exit 3
