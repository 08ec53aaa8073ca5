# A signal sent on the last line is trapped before the EXIT trap runs.
# rules: termination.pending-interrupts
# requires: trap Process
trap("EXIT") { puts "EXIT trap" }
trap("USR1") { puts "USR1" }
Process.kill("USR1", Process.pid)
