# A second handler starts only when the first has finished.
# rules: signal.handlers-do-not-nest
# requires: Thread trap Process.kill
trap("USR2") { puts "second"; $done = true }
trap("USR1") do
  Process.kill("USR2", Process.pid)
  Thread.pass
  puts "first finished"
end
Process.kill("USR1", Process.pid)
Thread.pass until $done
