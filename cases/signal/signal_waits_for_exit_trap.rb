# A signal sent by the EXIT trap is handled once that trap is over.
# rules: signal.in-exit-trap
# requires: Thread trap Process.kill at_exit
trap("USR1") { puts "signal handler"; $done = true }
trap("EXIT") do
  Process.kill("USR1", Process.pid)
  puts "exit trap finished"
end
at_exit { Thread.pass until $done }
