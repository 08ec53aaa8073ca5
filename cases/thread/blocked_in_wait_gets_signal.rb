# An untrapped signal ends Process.wait in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe fork Process.wait Process.kill SignalException sleep
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  p Process.wait2(child)[1].exitstatus
rescue SignalException => error
  puts error.message
end
writer.close
p Process.wait2(child)[1].exitstatus
