# A handler belongs to the process, not to the thread that installed it.
# rules: signal.trap-handler
# requires: Thread trap Process.kill
Thread.new { trap("USR1") { $ran = true } }.join
Process.kill("USR1", Process.pid)
Thread.pass until $ran
puts "handled"
