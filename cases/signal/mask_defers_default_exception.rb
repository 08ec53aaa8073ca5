# An untrapped TERM waits for the end of a masked region.
# rules: signal.masking
# requires: Thread SignalException Process.kill
begin
  Thread.handle_interrupt(SignalException => :never) do
    Process.kill("TERM", Process.pid)
    p Thread.pending_interrupt?
  end
rescue SignalException => e
  puts e.message
end
