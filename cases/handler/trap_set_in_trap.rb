# An EXIT trap set by the EXIT trap never runs.
# rules: handler.exit-trap-too-late
# requires: trap
trap("EXIT") do
  trap("EXIT") { puts "never" }
  puts "first"
end
