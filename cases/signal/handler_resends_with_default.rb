# A handler that restores the default and resends ends the process by the signal.
# rules: signal.handler-leaves
# requires: trap Process.kill sleep
trap("TERM") do
  puts "cleaning up"
  trap("TERM", "DEFAULT")
  Process.kill("TERM", Process.pid)
end
Process.kill("TERM", Process.pid)
sleep
