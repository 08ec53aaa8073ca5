# An untrapped signal ends IO.select in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe IO.select Process.kill SignalException sleep
# generator: blocked.py
reader, writer = IO.pipe
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  p IO.select([reader])[0] == [reader]
rescue SignalException => error
  puts error.message
end
writer.puts "later"
p IO.select([reader])[0] == [reader]
