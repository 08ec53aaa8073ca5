# The EXIT trap is inherited.
# rules: fork.exit-handlers
# requires: trap fork Process.wait
role = "parent"
trap("EXIT") { puts "trap in #{role}" }
Process.wait(fork { role = "child" })
