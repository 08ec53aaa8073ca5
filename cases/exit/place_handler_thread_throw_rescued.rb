# A throw to main's catch in a thread that a handler waits for, under rescue Exception.
# rules: exit.failure exit.from-thread handler.exception-ends-one exit.cancel
# requires: at_exit Thread sleep catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  at_exit do
    thread = Thread.new do
      begin
        throw :out
      rescue Exception => error
        puts "rescued #{error.class}"
      end
      puts "goes on"
    end
    Thread.pass while thread.alive?
    puts "waiting handler goes on"
  end
end
puts "last line"
