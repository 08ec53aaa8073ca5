# A rescued SignalException kills nothing.
# rules: exit.signal exit.success
# requires: Process SignalException sleep
begin
  Process.kill("TERM", Process.pid)
  sleep
rescue SignalException
  puts "rescued"
end
