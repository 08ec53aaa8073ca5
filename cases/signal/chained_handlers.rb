# A handler can call the one that it replaced.
# rules: signal.trap-result
# requires: Thread trap Process.kill
trap("USR1") { puts "old"; $done = true }
previous = trap("USR1") { |number| puts "new"; previous.call(number) }
Process.kill("USR1", Process.pid)
Thread.pass until $done
