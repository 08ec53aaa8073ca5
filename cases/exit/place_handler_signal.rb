# A SignalException in a handler.
# rules: exit.signal handler.exception-ends-one handler.error-info-follows-handlers
# requires: at_exit SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
