# An error in a handler.
# rules: exit.failure handler.exception-ends-one handler.error-info-follows-handlers
# requires: at_exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    raise IndexError
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
