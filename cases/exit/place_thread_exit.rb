# exit in another thread.
# rules: exit.exit-raises exit.from-thread
# requires: at_exit Thread sleep exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
sleep
puts "last line"
