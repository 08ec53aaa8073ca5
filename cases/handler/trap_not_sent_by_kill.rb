# Sending signal 0 to the process does not run the EXIT trap.
# rules: handler.exit-trap-setting
# requires: trap Process
trap("EXIT") { puts "trap" }
p Process.kill(0, Process.pid)
puts "last line"
