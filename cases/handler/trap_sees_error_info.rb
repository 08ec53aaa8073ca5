# The EXIT trap sees the main exception in $!.
# rules: handler.exit-trap-error-info
# requires: trap
trap("EXIT") { p $!.class }
raise "failure"
