# A fatal signal in another thread, under rescue Exception.
# rules: exit.signal exit.from-thread exit.cancel
# requires: at_exit Thread sleep Process.kill
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
sleep
puts "last line"
