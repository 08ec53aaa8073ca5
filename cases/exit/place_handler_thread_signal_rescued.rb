# A SignalException in a thread that a handler waits for, under rescue Exception.
# rules: exit.signal exit.from-thread handler.exception-ends-one exit.cancel
# requires: at_exit Thread sleep SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  thread = Thread.new do
    begin
      raise SignalException, "HUP"
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end
  Thread.pass while thread.alive?
  puts "waiting handler goes on"
end
puts "last line"
