# A negative status wraps round.
# rules: exit.status-range
# requires: exit
exit(-1)
