# A handler cannot return from the method that installed it.
# rules: signal.handler-leaves
# requires: trap Process.kill sleep LocalJumpError#reason
def install
  trap("USR1") { return }
end
install
begin
  Process.kill("USR1", Process.pid)
  sleep
rescue LocalJumpError => e
  p e.reason
end
