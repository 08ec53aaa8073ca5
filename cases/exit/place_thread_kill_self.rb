# Thread.exit in another thread.
# rules: exit.kill-main exit.from-thread
# requires: at_exit Thread sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    Thread.exit
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass while thread.alive?
puts "last line"
