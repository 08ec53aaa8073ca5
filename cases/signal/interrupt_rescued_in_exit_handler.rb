# An exit handler can rescue Interrupt, which leaves the status alone.
# rules: signal.in-exit-handlers
# requires: SignalException Process.kill at_exit exit sleep
at_exit do
  Process.kill("INT", Process.pid)
  sleep
rescue Interrupt
  puts "rescued"
end
exit 4
