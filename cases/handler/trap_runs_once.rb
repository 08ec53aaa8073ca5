# exit inside the EXIT trap does not run the trap again.
# rules: handler.exit-trap exit.exit-trap-status
# requires: exit trap
trap("EXIT") { puts "trap"; exit 4 }
