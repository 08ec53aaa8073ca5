# A lambda handler must take the signal number.
# rules: signal.handler-checked-late
# requires: trap Process.kill sleep
trap("USR1", -> { puts "never" })
begin
  Process.kill("USR1", Process.pid)
  sleep
rescue ArgumentError => e
  p e.class
end
