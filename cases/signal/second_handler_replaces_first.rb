# A signal has one handler, the newest.
# rules: signal.trap-handler
# requires: Thread trap Signal Process.kill
trap("USR1") { puts "first" }
Signal.trap("USR1") { puts "second"; $done = true }
Process.kill("USR1", Process.pid)
Thread.pass until $done
