# A rescue clause reached from a handler may lock again.
# rules: signal.trap-context
# requires: Mutex trap Process.kill
trap("USR1") { raise "leave" }
begin
  Process.kill("USR1", Process.pid)
rescue
  p Mutex.new.synchronize { :locked }
end
