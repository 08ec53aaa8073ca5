# exit in another thread, under rescue Exception.
# rules: exit.exit-raises exit.from-thread exit.cancel
# requires: at_exit Thread sleep exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    exit 7
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
Thread.pass while thread.alive?
puts "last line"
