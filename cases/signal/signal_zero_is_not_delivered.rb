# Sending signal 0 only tests for the process; it does not run the EXIT trap.
# rules: signal.names
# requires: trap Process.kill
trap("EXIT") { puts "exit trap" }
p Process.kill(0, Process.pid)
puts "last line"
