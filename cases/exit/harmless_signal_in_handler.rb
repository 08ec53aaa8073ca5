# A handler's harmless SignalException after a normal end gives 0 or 1.
# rules: exit.harmless-signal-in-handler
# requires: at_exit SignalException
at_exit { raise SignalException, "WINCH" }
