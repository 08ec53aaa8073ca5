# Each of the other default signals becomes a SignalException that names it.
# rules: signal.default-exception
# requires: Signal SignalException Process.kill sleep
["HUP", "QUIT", "ALRM", "USR1", "USR2", "TERM"].each do |name|
  Process.kill(name, Process.pid)
  sleep
rescue SignalException => e
  p [e.class, e.message, e.signo == Signal.list[name]]
end
