# Rescuing a signal and raising it again ends the process by that signal.
# rules: signal.default-exception
# requires: SignalException Process.kill sleep
begin
  Process.kill("HUP", Process.pid)
  sleep
rescue SignalException
  puts "rescued"
  raise
end
