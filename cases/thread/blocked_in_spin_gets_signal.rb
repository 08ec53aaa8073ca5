# An untrapped signal ends a loop that calls nothing in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Process.kill SignalException sleep
# generator: blocked.py
spinning = false
begin
  Thread.new do
    Thread.pass until spinning
    Process.kill("TERM", Process.pid)
    sleep
  end
  spinning = true
  nil while spinning
rescue SignalException => error
  puts error.message
end
