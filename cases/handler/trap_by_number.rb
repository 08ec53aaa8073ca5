# Signal number 0 names the EXIT trap.
# rules: handler.exit-trap-setting
# requires: trap Signal
p Signal.list["EXIT"], Signal.signame(0)
trap(0) { puts "trap" }
