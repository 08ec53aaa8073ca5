# The handler is looked up at delivery, not on arrival.
# rules: signal.handlers-do-not-nest
# requires: Thread trap Process.kill
trap("USR2") { $ran = "early" }
trap("USR1") do
  Process.kill("USR2", Process.pid)
  trap("USR2") { $ran = "late" }
end
Process.kill("USR1", Process.pid)
Thread.pass until $ran
puts $ran
