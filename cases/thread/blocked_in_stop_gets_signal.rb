# An untrapped signal ends Thread.stop in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Process.kill SignalException sleep
# generator: blocked.py
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  Thread.stop
rescue SignalException => error
  puts error.message
end
