# An untrapped INT waits for the end of a masked region, or not, by edition.
# rules: signal.masking
# requires: Thread SignalException Process.kill
begin
  Thread.handle_interrupt(Interrupt => :never) do
    Process.kill("INT", Process.pid)
    puts "region finished"
  end
rescue Interrupt
  puts "interrupt"
end
