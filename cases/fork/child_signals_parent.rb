# The child's trap calls do not change what the parent does with a signal.
# rules: fork.traps
# requires: Thread trap Process.kill fork Process.wait
trap("USR1") { $ran = "parent's handler" }
Process.wait(fork do
  trap("USR1") { $ran = "child's handler" }
  Process.kill("USR1", Process.ppid)
end)
Thread.pass until $ran
puts $ran
