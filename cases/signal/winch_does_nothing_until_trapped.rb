# An untrapped WINCH passes unnoticed.
# rules: signal.harmless-default
# requires: Thread trap Process.kill
Process.kill("WINCH", Process.pid)
puts "alive"
trap("WINCH") { $ran = true }
Process.kill("WINCH", Process.pid)
Thread.pass until $ran
puts "handled"
