# A signal handler may collect.
# rules: gc.start
# requires: trap
trap("EXIT") { p GC.start }
