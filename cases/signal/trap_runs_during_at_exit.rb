# A signal handler can interrupt an exit handler.
# rules: signal.in-exit-handlers
# requires: Thread trap Process.kill at_exit
trap("USR1") { puts "signal handler"; $done = true }
at_exit do
  Process.kill("USR1", Process.pid)
  Thread.pass until $done
  puts "exit handler goes on"
end
