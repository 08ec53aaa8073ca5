# A handler receives the number of the signal.
# rules: signal.trap-handler
# requires: Thread trap Process.kill
trap("TERM") { |*arguments| $got = arguments }
Process.kill("TERM", Process.pid)
Thread.pass until $got
p $got
