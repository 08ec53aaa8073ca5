# nil removes the EXIT trap and leaves the status alone.
# rules: handler.exit-trap-setting
# requires: trap
trap("EXIT") { puts "never" }
trap("EXIT", nil)
