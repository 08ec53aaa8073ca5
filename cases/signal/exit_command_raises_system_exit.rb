# The EXIT command turns a signal into a successful SystemExit.
# rules: signal.commands
# requires: trap Process.kill sleep
trap("TERM", "EXIT")
begin
  Process.kill("TERM", Process.pid)
  sleep
rescue SystemExit => e
  p e.status
end
