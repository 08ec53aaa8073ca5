# Each of the commands that name no code removes the EXIT trap.
# rules: handler.exit-trap-setting
# requires: trap
["DEFAULT", "IGNORE", ""].each do |command|
  trap("EXIT") { puts "never" }
  trap("EXIT", command)
  p trap("EXIT", command).is_a?(Proc)
end
