# A signal that waited behind a trap which exits is handled before the EXIT trap.
# rules: termination.pending-interrupts
# requires: exit trap Process sleep
trap("EXIT") { puts "EXIT trap" }
trap("USR2") { puts "USR2" }
trap("USR1") do
  Process.kill("USR2", Process.pid)
  puts "USR1"
  exit 3
end
Process.kill("USR1", Process.pid)
sleep
