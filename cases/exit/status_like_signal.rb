# A status above 128 is an exit, not a death by signal.
# rules: exit.status-range
# requires: exit Signal
exit 128 + Signal.list["TERM"]
