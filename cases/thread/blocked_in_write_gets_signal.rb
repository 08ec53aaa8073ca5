# An untrapped signal ends a write to a full pipe in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe Process.kill SignalException sleep
# generator: blocked.py
reader, writer = IO.pipe
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  writer.write("x" * 300_000)
  writer.close
rescue SignalException => error
  puts error.message
end
writer.close
p reader.read.size < 300_000
