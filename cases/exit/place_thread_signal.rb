# A SignalException in another thread.
# rules: exit.signal exit.from-thread
# requires: at_exit Thread sleep SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass while thread.alive?
puts "last line"
