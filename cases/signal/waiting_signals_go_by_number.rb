# Waiting signals are counted and handled in order of number.
# rules: signal.handlers-do-not-nest
# requires: Thread trap Process.kill
log = []
["TERM", "HUP"].each { |name| trap(name) { log << name } }
trap("USR1") { ["TERM", "HUP", "TERM"].each { |name| Process.kill(name, Process.pid) } }
Process.kill("USR1", Process.pid)
Thread.pass until log.size == 3
p log
