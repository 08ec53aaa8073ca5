# A stack overflow in a handler.
# rules: exit.failure handler.exception-ends-one handler.error-info-follows-handlers
# requires: at_exit
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
