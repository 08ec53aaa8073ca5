# The child runs the parent's signal handler, in its own memory.
# rules: fork.traps
# requires: Thread trap Process.kill fork Process.wait
trap("USR1") { $ran = true }
Process.wait(fork do
  Process.kill("USR1", Process.pid)
  Thread.pass until $ran
  puts "handled in child"
end)
p $ran
