# The EXIT trap's exit replaces the main program's status.
# rules: exit.exit-trap-status
# requires: exit trap
trap("EXIT") { exit 4 }
exit 3
