# Only one signal is sent, even if it turns out to be harmless.
# rules: exit.main-signal exit.harmless-signal
# requires: at_exit SignalException
at_exit { raise SignalException, "HUP" }
raise SignalException, "WINCH"
