# A later handler's exit replaces an earlier handler's signal.
# rules: exit.last-handler-counts
# requires: at_exit exit SignalException
at_exit { exit 6 }
at_exit { raise SignalException, "HUP" }
