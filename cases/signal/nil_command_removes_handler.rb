# nil silences a signal instead of restoring its default.
# rules: signal.commands
# requires: Thread trap Process.kill
trap("HUP") { puts "never" }
trap("HUP", nil)
Process.kill("HUP", Process.pid)
Thread.pass
puts "alive"
