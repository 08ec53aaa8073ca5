# The thread that sends a signal does not get the exception.
# rules: signal.default-exception
# requires: Thread Queue SignalException Process.kill
go = Queue.new
sender = Thread.new { go.pop; Process.kill("TERM", Process.pid); :untouched }
begin
  go << true
  Thread.pass while true
rescue SignalException
  puts "main"
end
p sender.value
