# An error that the EXIT trap rescues leaves the status alone.
# rules: exit.quiet-steps
# requires: exit trap
trap("EXIT") { raise "failure" rescue puts "rescued" }
exit 3
