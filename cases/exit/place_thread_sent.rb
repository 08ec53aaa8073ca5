# A fatal signal in another thread.
# rules: exit.signal exit.from-thread
# requires: at_exit Thread sleep Process.kill
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  ensure
    puts "ensure"
  end
  puts "goes on"
end
sleep
puts "last line"
