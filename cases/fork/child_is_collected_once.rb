# A second wait for the same child raises.
# rules: fork.last-status
# requires: fork Process.wait
pid = fork {}
Process.wait(pid)
begin
  Process.wait(pid)
rescue Errno::ECHILD => e
  p e.class
end
