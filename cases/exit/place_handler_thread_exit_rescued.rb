# exit in a thread that a handler waits for, under rescue Exception.
# rules: exit.exit-raises exit.from-thread handler.exception-ends-one exit.cancel
# requires: at_exit Thread sleep exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  thread = Thread.new do
    begin
      exit 7
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end
  Thread.pass while thread.alive?
  puts "waiting handler goes on"
end
puts "last line"
