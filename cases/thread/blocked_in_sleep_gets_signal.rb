# An untrapped signal ends sleep in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread sleep Process.kill SignalException
# generator: blocked.py
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  sleep
rescue SignalException => error
  puts error.message
end
