# A handler that resends its own signal runs again afterwards, not recursively.
# rules: signal.handlers-do-not-nest
# requires: Thread trap Process.kill
log = []
trap("USR1") do
  log << :enter
  Process.kill("USR1", Process.pid) if log.size == 1
  log << :leave
end
Process.kill("USR1", Process.pid)
Thread.pass until log.size == 4
p log
