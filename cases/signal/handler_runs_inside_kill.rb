# The handler has run by the time Process.kill returns.
# rules: signal.self-signal-is-synchronous
# requires: trap Process.kill
trap("USR1") { puts "handler" }
p Process.kill("USR1", Process.pid)
