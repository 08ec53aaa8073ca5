# An error in a thread that a handler waits for.
# rules: exit.failure exit.from-thread handler.exception-ends-one
# requires: at_exit Thread sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  thread = Thread.new do
    begin
      raise IndexError
    ensure
      puts "ensure"
    end
    puts "goes on"
  end
  Thread.pass while thread.alive?
  puts "waiting handler goes on"
end
puts "last line"
