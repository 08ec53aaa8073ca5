# With both a command and a block, the command is the handler.
# rules: signal.trap-handler
# requires: Thread trap Process.kill
trap("USR1", proc { $ran = "command" }) { $ran = "block" }
Process.kill("USR1", Process.pid)
Thread.pass until $ran
puts $ran
