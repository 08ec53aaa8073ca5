# The EXIT trap runs when the main program dies of an exception.
# rules: handler.exit-trap
# requires: trap
trap("EXIT") { puts "trap" }
raise "failure"
