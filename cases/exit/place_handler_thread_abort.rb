# abort in a thread that a handler waits for.
# rules: exit.abort exit.from-thread handler.exception-ends-one
# requires: at_exit Thread sleep abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  thread = Thread.new do
    begin
      abort "stopped"
    ensure
      puts "ensure"
    end
    puts "goes on"
  end
  sleep
  puts "waiting handler goes on"
end
puts "last line"
