# An exception that leaves the EXIT trap is reported on stderr.
# rules: handler.exit-trap-error-report
# requires: trap
# editions: 4.0
# stderr: from the trap
trap("EXIT") { raise "from the trap" }
