# A signal's trap does not run inside the EXIT trap.
# rules: handler.exit-trap-context
# requires: at_exit trap Thread Process
trap("USR1") { $trapped = true }
trap("EXIT") do
  Process.kill("USR1", Process.pid)
  Thread.pass
  p $trapped
end
at_exit do
  Thread.pass until $trapped
  puts "trapped later"
end
