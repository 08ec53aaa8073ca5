# exit in a handler.
# rules: exit.exit-raises handler.exception-ends-one handler.error-info-follows-handlers
# requires: at_exit exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
