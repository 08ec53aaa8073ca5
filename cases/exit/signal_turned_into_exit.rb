# A signal that is rescued and answered with exit gives a status.
# rules: exit.signal
# requires: exit Process Interrupt sleep
begin
  Process.kill("INT", Process.pid)
  sleep
rescue Interrupt
  exit 130
end
