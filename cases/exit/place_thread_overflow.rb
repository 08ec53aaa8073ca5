# A stack overflow in another thread.
# rules: exit.failure exit.from-thread
# requires: at_exit Thread sleep
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass while thread.alive?
puts "last line"
