# exit! in another thread.
# rules: exit.immediate
# requires: at_exit Thread sleep exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
sleep
puts "last line"
