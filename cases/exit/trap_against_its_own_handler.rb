# The EXIT trap's error against the exit of a handler that it registered.
# rules: exit.exit-trap-status
# requires: at_exit exit trap
trap("EXIT") do
  at_exit { exit 0 }
  raise "failure"
end
