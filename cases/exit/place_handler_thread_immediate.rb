# exit! in a thread that a handler waits for.
# rules: exit.immediate
# requires: at_exit Thread sleep exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  thread = Thread.new do
    begin
      exit! 7
    ensure
      puts "ensure"
    end
    puts "goes on"
  end
  sleep
  puts "waiting handler goes on"
end
puts "last line"
