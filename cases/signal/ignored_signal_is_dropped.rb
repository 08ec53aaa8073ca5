# A signal sent while ignored is not kept for a later handler.
# rules: signal.commands
# requires: Thread trap Process.kill
trap("TERM", "IGNORE")
Process.kill("TERM", Process.pid)
trap("TERM") { puts "never" }
trap("USR1") { $done = true }
Process.kill("USR1", Process.pid)
Thread.pass until $done
puts "alive"
