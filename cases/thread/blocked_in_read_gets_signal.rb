# An untrapped signal ends a read from a pipe in the main thread.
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
  p reader.gets
rescue SignalException => error
  puts error.message
end
writer.puts "later"
p reader.gets
