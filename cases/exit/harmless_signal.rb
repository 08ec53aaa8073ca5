# A SignalException for a signal that kills nothing gives status 1.
# rules: exit.harmless-signal
# requires: SignalException
raise SignalException, "WINCH"
