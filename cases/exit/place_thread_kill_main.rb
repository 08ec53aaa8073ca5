# Killing main in another thread.
# rules: exit.kill-main exit.from-thread
# requires: at_exit Thread sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end
sleep
puts "last line"
