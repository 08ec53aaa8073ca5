# A signal trap can register a handler.
# rules: handler.runs-at-end
# requires: at_exit trap Thread Process
trap("USR1") { $registered = at_exit { puts "handler" } }
Process.kill("USR1", Process.pid)
Thread.pass until $registered
puts "last line"
