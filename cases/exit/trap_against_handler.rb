# The EXIT trap's exit against a handler's.
# rules: exit.exit-trap-status
# requires: at_exit exit trap
trap("EXIT") { exit 4 }
at_exit { exit 5 }
