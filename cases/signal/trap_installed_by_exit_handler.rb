# A signal handler installed by one exit handler serves the next.
# rules: signal.in-exit-handlers
# requires: Thread trap Process.kill at_exit
at_exit do
  Process.kill("TERM", Process.pid)
  Thread.pass until $done
  puts "survived"
end
at_exit { trap("TERM") { $done = true } }
